import { createHash, createPublicKey } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { run, WORK } from '../build/work.mjs';

/** Browsers speak HTTP/2 only over TLS, so each run makes a throwaway certificate for the loopback address. */
export async function makeCertificate() {
  const request = 'req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=127.0.0.1 -keyout key.pem -out cert.pem';
  await run('openssl', request.split(' '), WORK);
  const [key, cert] = await Promise.all(['key.pem', 'cert.pem'].map((name) => readFile(join(WORK, name))));
  const publicKey = createPublicKey(key).export({ type: 'spki', format: 'der' });
  return { key, cert, fingerprint: createHash('sha256').update(publicKey).digest('base64') };
}

import { once } from 'node:events';
import { createSecureServer } from 'node:http2';
import { createServer } from 'node:https';
import { PassThrough } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import sirv from 'sirv';
import { LATENCY_MS, slowLink } from './slow-link.mjs';

export const BLANK = '/blank';
const BLANK_PAGE = '<!doctype html><link rel="icon" href="data:,">';

/** What sirv would send, held back so that it can be paced. */
async function answer(files, request) {
  const reply = { status: 404, headers: {} };
  const held = Object.assign(new PassThrough(), {
    getHeader: () => undefined,
    setHeader: (name, value) => (reply.headers[name] = value),
    writeHead: (status, headers) => Object.assign(reply, { status, headers: { ...reply.headers, ...headers } }),
  });
  files(request, held, () => held.end());
  const body = await buffer(held);
  return { ...reply, body };
}

/** Serves a folder on loopback, and logs each request. Slowing it here, not in the browser, slows workers too. */
export async function serve(folder, { certificate: { key, cert }, http1, slow }) {
  const files = sirv(folder, { gzip: true, etag: true, maxAge: 600 });
  const carry = slowLink();
  const requests = [];
  const serviceWorkers = new Set();

  function kindOf({ url, headers }) {
    if (headers['service-worker']) serviceWorkers.add(origin + url);
    if (headers['service-worker'] || serviceWorkers.has(headers.referer)) return 'offline';
    if ((headers['sec-purpose'] ?? headers.purpose)?.startsWith('prefetch')) return 'prefetch';
    return headers['sec-fetch-dest'] === 'font' ? 'font' : 'page';
  }

  async function respond(request, response) {
    if (request.url === BLANK) return void response.writeHead(200, { 'content-type': 'text/html' }).end(BLANK_PAGE);
    const askedAt = performance.now();
    const logged = { url: request.url, kind: kindOf(request), bytes: 0, endedAt: Infinity };
    requests.push(logged);
    response.on('close', () => (logged.endedAt = performance.now()));
    const [{ status, headers, body }] = await Promise.all([answer(files, request), slow && sleep(LATENCY_MS)]);
    // A dropped HTTP/2 stream throws if answered, a moment before the response says that it has closed.
    const open = () => logged.endedAt === Infinity && !request.stream?.closed;
    if (!open()) return;
    response.writeHead(status, headers);
    for await (const packet of slow ? carry(body, askedAt) : [body]) {
      if (!open()) return;
      response.write(packet);
      logged.bytes += packet.length;
    }
    response.end();
  }

  const server = (http1 ? createServer : createSecureServer)({ key, cert }, respond);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `https://127.0.0.1:${server.address().port}`;
  return { origin, requests, close: () => server.close() };
}

#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { isIPv6, type AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import { HELP, readOptions, whyNotListening, type Options } from './options.ts';
import { siteServer } from './server.ts';

const SITE = new URL('../../dist/', import.meta.url);

function fail(message: string): void {
  console.error(`arithmancy: ${message}`);
  process.exitCode = 1;
}

/** What to type into a browser, which for "every network" is each of this computer's addresses. */
function addressesOf({ address, port }: AddressInfo): string[] {
  const own = Object.values(networkInterfaces()).flatMap((each = []) => each.filter(({ family }) => family === 'IPv4'));
  const hosts = ['0.0.0.0', '::'].includes(address) ? own.map((each) => each.address) : [address];
  return hosts.map((host) => `http://${isIPv6(host) ? `[${host}]` : host}:${port}/`);
}

function serve(options: Options): void {
  if (!existsSync(new URL('index.html', SITE))) return fail('The site has not been built. Run “npm run build”.');
  const server = siteServer(fileURLToPath(SITE));
  server.on('error', (error) => fail(whyNotListening(error, options)));
  server.listen(options.port, options.host, () => {
    console.log(`Arithmancy is at ${addressesOf(server.address() as AddressInfo).join(' and ')}`);
    console.log('Press Ctrl+C to stop.');
  });
}

try {
  const options = readOptions(process.argv.slice(2));
  if (options.help) console.log(HELP);
  else serve(options);
} catch (error) {
  fail(`${(error as Error).message}\nRun “arithmancy --help” for the options.`);
}

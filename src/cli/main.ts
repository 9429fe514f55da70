#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { isIPv6, type AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import { answerTo } from './odds.ts';
import { HELP, readOptions, whyNotListening, type Options } from './options.ts';

const SITE = new URL('../../dist/', import.meta.url);

function fail(message: string): void {
  console.error(`arithmancy: ${message}`);
  process.exitCode = 1;
}

/** What to type into a browser, which for "every network" is each of this computer's addresses. */
function addressesOf({ address, port }: AddressInfo, base: string): string[] {
  const own = Object.values(networkInterfaces()).flatMap((each = []) => each.filter(({ family }) => family === 'IPv4'));
  const hosts = ['0.0.0.0', '::'].includes(address) ? own.map((each) => each.address) : [address];
  return hosts.map((host) => `http://${isIPv6(host) ? `[${host}]` : host}:${port}${base}`);
}

async function serve(options: Options): Promise<void> {
  if (!existsSync(new URL('index.html', SITE))) return fail('The site has not been built. Run “npm run build”.');
  // The server's packages take longer to load than most odds take to work out.
  const { baseOf, siteServer } = await import('./server.ts');
  const folder = fileURLToPath(SITE);
  const [server, base] = [siteServer(folder), baseOf(folder)];
  server.on('error', (error) => fail(whyNotListening(error, options)));
  server.listen(options.port, options.host, () => {
    console.log(`Arithmancy is at ${addressesOf(server.address() as AddressInfo, base).join(' and ')}`);
    console.log('Press Ctrl+C to stop.');
  });
}

/** A roll has no flags, and may start with a minus or come as several words. */
function printOdds(words: readonly string[]): void {
  if (words.includes('--help') || words.includes('-h')) return console.log(HELP);
  const said = answerTo(words.filter((word) => word !== '--').join(' '));
  if ('answer' in said) console.log(said.answer);
  else fail(said.mistake);
}

async function run(args: string[]): Promise<void> {
  if (args[0] === 'odds') return printOdds(args.slice(1));
  const options = readOptions(args);
  if (options.help) console.log(HELP);
  else await serve(options);
}

try {
  await run(process.argv.slice(2));
} catch (error) {
  fail(`${(error as Error).message}\nRun “arithmancy --help” for the options.`);
}

import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { pathToFileURL } from 'node:url';
import sirv from 'sirv';
import { offline } from '../../src/build/offline.ts';
import { listen, stop } from '../listen.ts';

/** Not loopback, and so no secure context, as for a laptop at the table. Only the tests' proxy answers for it. */
export const PLAIN_HTTP = 'http://table.test';

export interface Host {
  readonly origin: string;
  folder: string;
  stop(): void;
}

/** A static host, which serves as a proxy too. Its port is new, so its origin has nothing stored. */
export async function startHost(): Promise<Host> {
  const server = createServer((request, response) => {
    request.url = request.url?.replace(PLAIN_HTTP, '');
    // Without tags, sirv forbids storing, and that would keep pages out of the page cache.
    if (request.url?.startsWith('/')) sirv(host.folder, { dev: true, etag: true })(request, response);
    else response.destroy();
  });
  const host: Host = { origin: await listen(server), folder: 'dist', stop: () => stop(server) };
  return host;
}

/** The built site with another heading on its glossary, packed again. It spares a second build. */
export async function nextRelease(heading: string): Promise<string> {
  const folder = '.scratch/next-release';
  rmSync(folder, { recursive: true, force: true });
  cpSync('dist', folder, { recursive: true, filter: (path) => !/^dist.(offline|cards|sw\.js)$/.test(path) });
  const page = `${folder}/glossary/index.html`;
  writeFileSync(page, readFileSync(page, 'utf8').replace('Glossary</h1>', `${heading}</h1>`));
  await offline().hooks['astro:build:done']?.({ dir: pathToFileURL(`${folder}/`), logger: console } as never);
  return folder;
}

import { once } from 'node:events';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { get, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Readable } from 'node:stream';
import { describe, expect, onTestFinished, test } from 'vitest';
import { siteServer } from '../../src/cli/server.ts';

/** Serves a build of a few files, made for `base`. */
async function serve(base: string, files: Record<string, string> = {}) {
  const folder = await mkdtemp(join(tmpdir(), 'arithmancy-'));
  const all = { 'manifest.json': JSON.stringify({ scope: base }), 'index.html': 'Home', '404.html': 'Lost', ...files };
  for (const [path, text] of Object.entries(all)) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), text);
  }
  const server = siteServer(folder);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(async () => {
    server.close();
    await rm(folder, { recursive: true });
  });
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { server, origin, text: async (path: string) => (await fetch(origin + path)).text() };
}

test.each(['identity', 'gzip'])('a dropped download closes its file (%s)', async (encoding) => {
  const { server, origin } = await serve('/', { 'large.txt': 'The quick brown fox. '.repeat(2_000_000) });
  const files: Readable[] = [];
  server.prependListener('request', (_, response) => response.on('pipe', (file) => files.push(file)));
  const request = get(`${origin}/large.txt`, { headers: { 'Accept-Encoding': encoding } });
  const [response] = (await once(request, 'response')) as [IncomingMessage];
  response.destroy();
  await expect.poll(() => files.map(({ closed }) => closed), { timeout: 4000 }).toEqual([true]);
  expect(files[0]?.readableEnded).toBe(false);
});

describe('a build for a sub-path', () => {
  test('is served there, and nowhere else', async () => {
    const { origin, text } = await serve('/any/path/', { 'd20/index.html': 'A game', '_astro/a.js': '' });
    expect(await text('/any/path/d20/?dc=5')).toBe('A game');
    expect((await fetch(`${origin}/any/path/_astro/a.js`)).headers.get('cache-control')).toContain('immutable');
    for (const path of ['/d20/', '/any/pathd20/', '/any/path/nowhere/']) expect(await text(path)).toBe('Lost');
  });

  test.each(['/', '/any/path'])('is where %s leads', async (path) => {
    const { origin } = await serve('/any/path/');
    expect((await fetch(`${origin}${path}?q=1`)).url).toBe(`${origin}/any/path/?q=1`);
  });
});

describe('downloads lead to the address in use', () => {
  test('from a build with no SITE', async () => {
    const { origin, text } = await serve('/', {
      'd20/rules.json': '{"site":"/","url":"/d20/","text":"[a](/d20/a/) and/or"}',
      'd20/rules.md': '[/d20/](/d20/) [a](/d20/a/) <https://example.com/>',
    });
    expect(await text('/d20/rules.md')).toBe(`<${origin}/d20/> [a](${origin}/d20/a/) <https://example.com/>`);
    expect(JSON.parse(await text('/d20/rules.json?fresh'))).toEqual({
      site: `${origin}/`,
      url: `${origin}/d20/`,
      text: `[a](${origin}/d20/a/) and/or`,
    });
    expect(await text('/nowhere/rules.md')).toBe('Lost');
  });

  test('from a build for another host', async () => {
    const { origin, text } = await serve('/any/', {
      'd20/rules.json': '{"site":"https://example.org/any/"}',
      'd20/rules.md': '<https://example.org/any/d20/> <https://example.org/other/>',
    });
    expect(await text('/any/d20/rules.md')).toBe(`<${origin}/any/d20/> <https://example.org/other/>`);
  });
});

import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { readOptions, whyNotListening } from '../../src/cli/options.ts';
import { startCommand, type Served } from '../served.ts';

const COMMAND = 'lib/cli/main.js';
const run = (...args: string[]) => spawnSync(process.execPath, [COMMAND, ...args], { encoding: 'utf8' });

let site: Served;
const get = (path: string, headers?: Record<string, string>) => fetch(site.url + path, { headers });
beforeAll(async () => void (site = await startCommand(COMMAND)));
afterAll(() => site.stop());

describe('options', () => {
  test('the default is port 4321 on loopback', () => {
    expect(readOptions([])).toMatchObject({ port: 4321, host: '127.0.0.1' });
    expect(site.url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  });

  test('--help lists them', () => {
    expect(run('--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('[--port N] [--host H]') });
  });

  test.each([
    [['--prot', '1'], "Unknown option '--prot'"],
    [['8080'], "Unexpected argument '8080'"],
    [['--port'], '--port'],
    [['--port', 'abc'], 'from 0 to 65535, not “abc”'],
    [['--port', '65536'], 'not “65536”'],
    [['--port=-1'], 'not “-1”'],
    [['--port', '1.5'], 'not “1.5”'],
    [['--host', ''], '--host takes a name or an IP address'],
    [['--host', 'http://localhost/'], 'not “http://localhost/”'],
  ])('%j is refused', (args, message) => {
    const { status, stderr } = run(...args);
    expect(status).toBe(1);
    expect(stderr).toContain(message);
    expect(stderr).not.toContain('    at ');
  });

  test('a busy port is named', () => {
    const { port } = new URL(site.url);
    expect(run('--port', port)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(`${port} is already in use`),
    });
  });

  test.each(['EADDRNOTAVAIL', 'ENOTFOUND'])('%s names the host', (code) => {
    const error = Object.assign(new Error(code), { code });
    expect(whyNotListening(error, readOptions(['--host', 'attic']))).toContain('“attic” is not an address of this');
  });
});

describe('serving', () => {
  test.each(['d20/calculators/spell/', 'd20/calculators/spell', 'd20/calculators/spell?dc=%E0%A4%A'])(
    '%s',
    async (path) => {
      const response = await get(path, { 'Accept-Encoding': 'gzip' });
      expect(response.headers.get('content-encoding')).toBe('gzip');
      expect(await response.text()).toContain('data-calculator="d20/spell"');
    },
  );

  test('a 100 kB link reaches its page', async () => {
    expect((await get(`d20/calculators/spell/?dc=${'9'.repeat(100_000)}`)).status).toBe(200);
  });

  test.each(['nowhere/', '%', '%E0%A4%A/', 'a%00b', '..%2Fpackage.json'])('%s gets the 404 page', async (path) => {
    const response = await get(path);
    expect(response.status).toBe(404);
    expect(await response.text()).toBe(readFileSync('dist/404.html', 'utf8'));
  });

  test('a backwards range gets the whole file', async () => {
    expect((await get('', { Range: 'bytes=9-2' })).status).toBe(200);
  });

  test('files named for their contents are kept, and the rest are checked each time', async () => {
    const hashed = await get(`_astro/${readdirSync('dist/_astro')[0]}`);
    expect(hashed.headers.get('cache-control')).toContain('immutable');
    for (const path of ['', 'sw.js', 'd20/rules.json']) {
      const { headers } = await get(path);
      expect(headers.get('cache-control')).toBe('no-cache');
      expect((await get(path, { 'If-None-Match': `${headers.get('etag')}` })).status).toBe(304);
    }
  });
});

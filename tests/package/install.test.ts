import { exec } from 'node:child_process';
import { existsSync } from 'node:fs';
import { cp, mkdir, mkdtemp, readdir, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { startCommand } from '../served.ts';
import { documentedExamples } from './examples.ts';

const INSTALL_TIME = 600_000;
const scratch = await mkdtemp(join(tmpdir(), 'arithmancy-'));
afterAll(() => rm(scratch, { recursive: true, force: true }), INSTALL_TIME);

// Vitest's own settings, such as NODE_ENV and BASE_URL, would leak into the build.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([key]) => !/^(NODE_ENV|BASE_URL|MODE|DEV|PROD|SSR|VITEST.*)$/.test(key)),
);

async function run(command: string, cwd: string): Promise<string> {
  return (await promisify(exec)(command, { cwd, env, maxBuffer: 2 ** 26 })).stdout;
}

/** The working tree as it stands, committed or not, with no build in it. */
async function copyOfCheckout(name: string): Promise<string> {
  const files = (await run('git ls-files -z --cached --others --exclude-standard', '.')).split('\0');
  for (const file of files.filter((path) => existsSync(path))) await cp(file, join(scratch, name, file));
  return join(scratch, name);
}

async function tarball(): Promise<string> {
  const copy = await copyOfCheckout('packed');
  // The git install covers `prepare`, so this one packs the build that is already made.
  for (const built of ['dist', 'lib']) await cp(built, join(copy, built), { recursive: true });
  await run('npm pkg delete scripts.prepare', copy);
  return join(copy, (await run('npm pack --silent', copy)).trim());
}

async function gitUrl(): Promise<string> {
  const copy = await copyOfCheckout('repository');
  const commit = 'git -c user.name=Test -c user.email=test@example.org -c commit.gpgsign=false commit -qm Test';
  await run(`git init -q && git add -A && ${commit}`, copy);
  return `git+${pathToFileURL(copy).href}`;
}

const TYPED_USE = `import { check, extended, type Fraction, type Roll } from 'arithmancy/d100';
import { odds } from 'arithmancy/dice';
export const ten: Fraction | undefined = odds('3d6').totals.get(10);
export const chance: Fraction = check.odds({ rating: 42, degrees: 'one-plus' }).success;
export const roll: Roll = extended.series().roll(Math.random);
export const three: Fraction | undefined = check.odds()['success-3'];
// @ts-expect-error There is no such result.
check.odds().sucess;
// @ts-expect-error Results cannot be changed.
check.odds().success = chance;
// @ts-expect-error There is no such reading.
check.odds({ degrees: 'elder' });
// @ts-expect-error There is no such field.
check.odds({ dc: 15 });
`;

describe.each([
  ['a tarball', tarball],
  ['a git URL', gitUrl],
])('installed from %s', (name, source) => {
  const home = join(scratch, name);

  beforeAll(async () => {
    await mkdir(home);
    await writeFile(join(home, 'package.json'), '{ "type": "module" }');
    await run(`npm install --prefer-offline --no-audit --allow-git=root "${await source()}"`, home);
  }, INSTALL_TIME);

  test('it brings only what serving needs', async () => {
    const packages = await readdir(join(home, 'node_modules'));
    expect(packages).not.toContain('astro');
    expect(packages.length).toBeLessThan(20);
  });

  test('the command serves the site', async () => {
    expect(await run('npx --no -- arithmancy --help', home)).toContain('Usage: arithmancy');
    const site = await startCommand(join(home, 'node_modules/arithmancy/lib/cli/main.js'));
    try {
      for (const path of ['', 'd20/calculators/spell/', 'd100/rules.md', 'sw.js', 'pagefind/pagefind.js']) {
        expect((await fetch(site.url + path)).status, path).toBe(200);
      }
    } finally {
      await site.stop();
    }
  });

  test('the library’s documented examples give what they say', async () => {
    const examples = documentedExamples();
    expect(examples.length).toBeGreaterThan(0);
    for (const example of examples) {
      await writeFile(join(home, 'example.js'), example);
      await run('node example.js', home);
    }
  });

  test('the library’s types hold a caller to the fields', async () => {
    await writeFile(join(home, 'use.ts'), TYPED_USE);
    const tsc = resolve('node_modules/typescript/bin/tsc');
    expect(await run(`node "${tsc}" --strict --noEmit --module nodenext --lib es2023 use.ts`, home)).toBe('');
  });
});

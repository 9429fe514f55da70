import { execFile } from 'node:child_process';
import { cp, mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { stripVTControlCharacters } from 'node:util';
import { onTestFinished } from 'vitest';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const PROJECT = ['astro.config.mjs', 'package.json', 'tsconfig.json', 'content', 'public', 'src'];

/** What each size of copy leaves out. One rule's page is enough for most mistakes, and much quicker to build. */
const LEFT_OUT = {
  'every game': undefined,
  'new game': /^(content|src.games)[\\/]/,
  'rule page': /^(content|src.games)[\\/]|^src.pages[\\/](?!\[game\]($|.rules($|[\\/])))/,
};
export type Size = keyof typeof LEFT_OUT;

export const BUILD_TIMEOUT = 300_000;
export const GAME = 'gobstones';

/** Text by its path from the project's root. */
export type Files = Record<string, string>;

/** The game that the authoring guide sets out, read from the guide so that the two cannot drift apart. */
export async function guideGame(): Promise<Files> {
  const guide = (await readFile(join(ROOT, 'docs/authoring.md'), 'utf8')).replaceAll('<game>', GAME);
  const listings = guide.matchAll(/^`(\S+)`:\n\n```\w+\n(.*?)^```/gms);
  return Object.fromEntries(Array.from(listings, ([, path, text]) => [path, text]));
}

export interface Build {
  readonly failed: boolean;
  readonly log: string;
  readonly dist: string;
}

/**
 * Runs `astro build` on a copy of the project with `files` added. The copy lies inside the checkout, so that it finds
 * the packages, but it is its own root, with its own output and caches.
 */
export async function build(files: Files, size: Size): Promise<Build> {
  await mkdir(join(ROOT, '.scratch'), { recursive: true });
  const copy = await mkdtemp(join(ROOT, '.scratch', 'site-'));
  onTestFinished(() => rm(copy, { recursive: true, force: true }));

  const filter = (path: string): boolean => !LEFT_OUT[size]?.test(relative(ROOT, path));
  for (const name of PROJECT) await cp(join(ROOT, name), join(copy, name), { recursive: true, filter });
  await mkdir(join(copy, 'node_modules'));
  for (const [path, text] of Object.entries(files)) {
    await mkdir(dirname(join(copy, path)), { recursive: true });
    await writeFile(join(copy, path), text);
  }

  // Vitest's own variables, such as NODE_ENV and BASE_URL, would change the build.
  const { PATH, HOME, SystemRoot } = process.env;
  const options = { cwd: copy, env: { PATH, HOME, SystemRoot, ASTRO_TELEMETRY_DISABLED: '1' }, timeout: BUILD_TIMEOUT };
  return new Promise((resolve) => {
    execFile(process.execPath, [join(ROOT, 'node_modules/astro/astro.js'), 'build'], options, (error, out, errors) =>
      resolve({ failed: error !== null, log: stripVTControlCharacters(out + errors), dist: join(copy, 'dist') }),
    );
  });
}

import { createHash } from 'node:crypto';
import { mkdir, readFile, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { build } from 'esbuild';
import type { PackEntry } from '../offline/pack.ts';
import { filesUnder } from './built-pages.ts';
import { groupsOf, packOf } from './packs.ts';

const WORKER = fileURLToPath(new URL('../offline/worker.ts', import.meta.url));
/** Only other sites ask for cards and sitemaps, and a dotfile that a host hides must not be published in a pack. */
const NOT_FOR_READERS = /^cards\/|^sitemap-|(^|\/)\./;
const LARGEST_FILE = 5_000_000;

async function pathsToKeep(output: URL, warn: (message: string) => void): Promise<string[]> {
  const kept: string[] = [];
  for (const path of await filesUnder(output)) {
    const found = await stat(join(fileURLToPath(output), path));
    if (!found.isFile() || NOT_FOR_READERS.test(path)) continue;
    if (found.size <= LARGEST_FILE) kept.push(path);
    else warn(`${path} is over ${LARGEST_FILE / 1e6} MB, so it will not be saved for offline use.`);
  }
  return kept;
}

async function writePack(output: string, paths: readonly string[]): Promise<PackEntry> {
  const contents = new Map<string, Buffer>();
  for (const path of paths) contents.set(encodeURI(path), await readFile(join(output, path)));
  const pack = JSON.stringify(packOf(contents));
  const digest = createHash('sha256').update(pack).digest();
  const url = `offline/${digest.toString('hex', 0, 6)}.json`;
  await mkdir(join(output, 'offline'), { recursive: true });
  await writeFile(join(output, url), pack);
  // A pack that is only half uploaded fails this check, and so is never stored.
  return { url, integrity: `sha256-${digest.toString('base64')}`, paths: [...contents.keys()] };
}

/** Writes the site again as a few packs, and the service worker that stores them. It must come after all other files. */
export function offline(): AstroIntegration {
  return {
    name: 'offline',
    hooks: {
      'astro:build:done': async ({ dir, logger }) => {
        const packs: PackEntry[] = [];
        const paths = await pathsToKeep(dir, (message) => logger.warn(message));
        for (const group of groupsOf(paths)) packs.push(await writePack(fileURLToPath(dir), group));
        await build({
          entryPoints: [WORKER],
          outfile: fileURLToPath(new URL('sw.js', dir)),
          bundle: true,
          minify: true,
          target: 'es2022',
          define: { PACKS: JSON.stringify(packs) },
        });
      },
    },
  };
}

import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { build } from 'esbuild';
import type { PrecacheEntry } from 'workbox-precaching';
import { filesUnder } from './built-pages.ts';

const WORKER = fileURLToPath(new URL('../offline/worker.ts', import.meta.url));
const IS_FILE = /\.\w+$/;
/** Only other sites ask for these. */
const NOT_FOR_READERS = /^cards\/|^sitemap-/;

async function precacheOf(output: URL): Promise<PrecacheEntry[]> {
  const entries: PrecacheEntry[] = [];
  for (const url of await filesUnder(output)) {
    if (!IS_FILE.test(url) || NOT_FOR_READERS.test(url)) continue;
    const hash = createHash('sha256').update(await readFile(join(fileURLToPath(output), url)));
    const digest = hash.digest();
    entries.push({
      url,
      // A file named for its contents needs no revision, and so can come from the browser's own cache.
      revision: url.startsWith('_astro/') ? null : digest.toString('hex', 0, 6),
      // A host caught halfway through an upload fails this check, so two releases are never cached as one.
      integrity: `sha256-${digest.toString('base64')}`,
    });
  }
  return entries;
}

/** Writes the service worker. It records every file's hash, so it must come after all that write or change files. */
export function offline(): AstroIntegration {
  return {
    name: 'offline',
    hooks: {
      'astro:build:done': async ({ dir }) => {
        await build({
          entryPoints: [WORKER],
          outfile: fileURLToPath(new URL('sw.js', dir)),
          bundle: true,
          minify: true,
          target: 'es2022',
          define: { PRECACHE: JSON.stringify(await precacheOf(dir)) },
        });
      },
    },
  };
}

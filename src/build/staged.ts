import { cp, mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';

/** The folder itself stays, since it may be a link, a mounted volume or where a server is running. */
async function empty(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true });
  for (const name of await readdir(folder)) await rm(join(folder, name), { recursive: true });
}

/** Astro empties its output first, so it builds elsewhere, and only a finished site replaces the last one. */
export function staged(): AstroIntegration {
  let output: string;
  return {
    name: 'staged',
    hooks: {
      'astro:config:setup': ({ command, config, updateConfig }) => {
        output = fileURLToPath(config.outDir);
        if (fileURLToPath(config.root).startsWith(output)) throw new Error(`Building would empty ${output}.`);
        if (command === 'build') updateConfig({ outDir: new URL('.astro/staged/', config.root) });
      },
      'astro:build:done': async ({ dir, logger }) => {
        await empty(output);
        await cp(fileURLToPath(dir), output, { recursive: true });
        await rm(dir, { recursive: true });
        logger.info(`The site is in ${output}`);
      },
    },
  };
}

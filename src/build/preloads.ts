import { writeFile } from 'node:fs/promises';
import type { AstroIntegration } from 'astro';
import type { Plugin, Rollup } from 'vite';
import { builtPages } from './built-pages.ts';
import { withOwnHashes } from './policy.ts';

const SOURCE_HINT = /<link rel="modulepreload" href="(\/src\/[^"]+)">/g;
const DECLARATION = /(?<=data-declaration=")[^"]+/g;
const SCRIPT = /<script type="module" src="([^"]+)"/g;

/** Has each page ask at once for every script that it will need, so that none waits on another. */
export function preloads(): AstroIntegration {
  let chunks: Rollup.OutputChunk[] = [];
  let base = '/';

  const recordChunks: Plugin = {
    name: 'record-chunks',
    // The browser's code is bundled last.
    generateBundle: (_, bundle) => void (chunks = Object.values(bundle).filter((file) => file.type === 'chunk')),
  };

  function chunkHolding(source: string): string {
    const chunk = chunks.find(({ moduleIds }) => moduleIds.some((id) => id.endsWith(source)));
    if (!chunk) throw new Error(`A page needs ${source}, which none of the browser's code imports.`);
    return chunk.fileName;
  }

  /** The page's own scripts, the chunks that hold the source files it names, and all that those import. */
  function scriptsOf(html: string): Set<string> {
    const named = (pattern: RegExp): string[] => Array.from(html.matchAll(pattern), ([, value = '']) => value);
    const files = new Set([
      ...named(SCRIPT).map((url) => url.slice(base.length)),
      ...named(SOURCE_HINT).map(chunkHolding),
    ]);
    for (const file of files) {
      for (const imported of chunks.find(({ fileName }) => fileName === file)?.imports ?? []) files.add(imported);
    }
    return files;
  }

  return {
    name: 'preloads',
    hooks: {
      'astro:config:setup': ({ updateConfig }) => void updateConfig({ vite: { plugins: [recordChunks] } }),
      'astro:config:done': ({ config }) => void (base = config.base.replace(/\/?$/, '/')),
      'astro:build:done': async ({ dir }) => {
        for await (const { file, html } of builtPages(dir)) {
          const hints = [...scriptsOf(html)].map((path) => `<link rel="modulepreload" href="${base}${path}">`);
          const page = withOwnHashes(html)
            .replace(SOURCE_HINT, '')
            .replace(DECLARATION, (source) => base + chunkHolding(source));
          await writeFile(file, page.replace('<title>', `${hints.join('')}<title>`));
        }
      },
    },
  };
}

import { writeFile } from 'node:fs/promises';
import type { AstroIntegration } from 'astro';
import type { Rollup } from 'vite';
import { builtPages } from './built-pages.ts';
import { recordChunks, withImports } from './chunk-graph.ts';
import { withOneStyle, withOwnHashes } from './policy.ts';

const SOURCE_HINT = /<link rel="modulepreload" href="(\/src\/[^"]+)">/g;
const ISLAND_SOURCE = /(?<=data-(?:view|declaration)=")[^"]+/g;
const SCRIPT = /<script type="module" src="([^"]+)"/g;

/** Has each page ask at once for every script that it will need, so that none waits on another. */
export function preloads(): AstroIntegration {
  let chunks: Rollup.OutputChunk[] = [];
  let base = '/';

  function chunkHolding(source: string): string {
    const chunk = chunks.find(({ moduleIds }) => moduleIds.some((id) => id.endsWith(source)));
    if (!chunk) throw new Error(`A page needs ${source}, which none of the browser's code imports.`);
    return chunk.fileName;
  }

  /** The page's own scripts, the chunks that hold the source files it names, and all that those import. */
  function scriptsOf(html: string): Set<string> {
    const named = (pattern: RegExp): string[] => Array.from(html.matchAll(pattern), ([, value = '']) => value);
    return withImports(chunks, [
      ...named(SCRIPT).map((url) => url.slice(base.length)),
      ...named(SOURCE_HINT).map(chunkHolding),
    ]);
  }

  return {
    name: 'preloads',
    hooks: {
      'astro:config:setup': recordChunks((all) => (chunks = all)),
      'astro:config:done': ({ config }) => void (base = config.base.replace(/\/?$/, '/')),
      'astro:build:done': async ({ dir }) => {
        for await (const { file, html } of builtPages(dir)) {
          const hints = [...scriptsOf(html)].map((path) => `<link rel="modulepreload" href="${base}${path}">`);
          const page = withOwnHashes(withOneStyle(html))
            .replace(SOURCE_HINT, '')
            .replace(ISLAND_SOURCE, (source) => base + chunkHolding(source));
          await writeFile(file, page.replace('<title>', `${hints.join('')}<title>`));
        }
      },
    },
  };
}

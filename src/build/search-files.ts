import { writeFile } from 'node:fs/promises';
import type { AstroIntegration } from 'astro';
import type { Rollup } from 'vite';
import { filesUnder } from './built-pages.ts';
import { recordChunks, withImports } from './chunk-graph.ts';

const OPENER = '/src/site/scripts/search.ts';
const PANEL = '/src/site/search/';
const DATA = /^search\.json$|^pagefind\/.*\./;

/** What the page's own script imports when search opens. */
function scriptsOf(chunks: readonly Rollup.OutputChunk[]): string[] {
  const holding = (source: string): Rollup.OutputChunk[] =>
    chunks.filter(({ moduleIds }) => moduleIds.some((id) => id.includes(source)));
  const [page] = holding(OPENER);
  const panel = holding(PANEL).flatMap(({ fileName }) => (page?.dynamicImports.includes(fileName) ? fileName : []));
  if (panel.length === 0) throw new Error(`${OPENER} imports nothing from ${PANEL}, so search's scripts are unknown.`);
  return [...withImports(chunks, panel)].filter((file) => file !== page?.fileName);
}

/** Lists every file that search needs, so that a page can ask for them all at once. It must come after Pagefind. */
export function searchFiles(): AstroIntegration {
  let chunks: Rollup.OutputChunk[] = [];
  let base = '/';
  return {
    name: 'search-files',
    hooks: {
      'astro:config:setup': recordChunks((all) => (chunks = all)),
      'astro:config:done': ({ config }) => void (base = config.base.replace(/\/?$/, '/')),
      'astro:build:done': async ({ dir }) => {
        const files = [...scriptsOf(chunks), ...(await filesUnder(dir)).filter((path) => DATA.test(path))];
        await writeFile(new URL('search-files.json', dir), JSON.stringify(files.map((path) => base + path)));
      },
    },
  };
}

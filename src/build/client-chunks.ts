import { writeFile } from 'node:fs/promises';
import type { AstroIntegration } from 'astro';
import type { Plugin, Rollup } from 'vite';
import { builtPages } from './built-pages.ts';
import { withOwnHashes } from './policy.ts';

const EVERY_PAGE =
  /vite\/preload-helper|\/src\/site\/scripts\/|\/src\/ui\/(storage|addresses|address-bar)\.ts|\/Page\.astro\?astro&type=script/;
/** In two parts, search's code arrives ahead of its list, and is running by the time that comes. */
const MATCHING = /\/src\/search\/(?!odds|rolls)/;
const ON_DEMAND =
  /\/src\/calculator\/(csv|party|party-report|on-demand|comparisons|equivalents)\.ts|\/src\/ui\/(TableRulings|RollLog)\.tsx/;
const EVERY_CALCULATOR = /\/node_modules\/preact\/|\/src\/(dice|calculator|ui)\/|\/CalculatorIsland\.tsx/;

/** Few enough chunks that a calculator's all fit in one round trip, even over six HTTP/1.1 connections. */
function chunkOf(id: string, { getModuleInfo }: Rollup.ManualChunkMeta): string | undefined {
  if (EVERY_PAGE.test(id)) return 'page';
  if (MATCHING.test(id)) return 'matching';
  if (EVERY_CALCULATOR.test(id) && !ON_DEMAND.test(id)) return 'calculator';
  // What only one or two files import travels with them.
  if ((getModuleInfo(id)?.importers.length ?? 0) <= 2) return undefined;
  return /\/src\/games\/([^/]+)\/(?!calculators\/|roll-query)/.exec(id)?.[1];
}

/** Groups the browser's code into chunks, and has each page ask at once for all that it will need. */
export function clientChunks(): AstroIntegration {
  const chunks = new Map<string, Rollup.OutputChunk>();
  let base = '/';

  const plugin: Plugin = {
    name: 'client-chunks',
    outputOptions: (options) => ({ ...options, manualChunks: chunkOf }),
    generateBundle(_, bundle) {
      for (const file of Object.values(bundle)) if (file.type === 'chunk') chunks.set(file.fileName, file);
    },
  };

  function needs(html: string): Set<string> {
    const named = (pattern: RegExp): string[] => Array.from(html.matchAll(pattern), ([, value = '']) => value);
    const declarations = named(/data-calculator="([^"]+)"/g).map(
      (id) => `/games/${id.replace('/', '/calculators/')}.ts`,
    );
    const files = new Set([
      ...named(/(?:script type="module" src|component-url|renderer-url)="([^"]+)"/g).map((url) =>
        url.slice(base.length),
      ),
      ...[...chunks.values()]
        .filter(({ moduleIds }) => moduleIds.some((id) => declarations.some((path) => id.endsWith(path))))
        .map(({ fileName }) => fileName),
    ]);
    for (const file of files) for (const imported of chunks.get(file)?.imports ?? []) files.add(imported);
    return files;
  }

  return {
    name: 'client-chunks',
    hooks: {
      'astro:config:done': ({ config }) => void (base = config.base.replace(/\/?$/, '/')),
      'astro:build:setup': ({ target, updateConfig }) => {
        if (target !== 'client') return;
        // This lets the island be the shared chunk, in place of a file that only points to it.
        const rollupOptions = { preserveEntrySignatures: 'allow-extension' } as const;
        const terserOptions = { ecma: 2020, compress: { passes: 2 } } as const;
        // A page has already asked for all that its calculators import.
        const modulePreload = {
          resolveDependencies: (_: string, needed: string[], { hostId }: { hostId: string }) =>
            hostId.includes('CalculatorIsland') ? [] : needed,
        };
        updateConfig({ plugins: [plugin], build: { rollupOptions, modulePreload, minify: 'terser', terserOptions } });
      },
      'astro:build:done': async ({ dir }) => {
        for await (const { file, html } of builtPages(dir)) {
          const hints = [...needs(html)].map((path) => `<link rel="modulepreload" href="${base}${path}">`);
          await writeFile(file, withOwnHashes(html).replace('<title>', `${hints.join('')}<title>`));
        }
      },
    },
  };
}

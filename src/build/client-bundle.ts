import { fileURLToPath } from 'node:url';
import { minify } from 'terser';
import type { Plugin, Rollup } from 'vite';
import { chunkOf, islandSources } from './chunks.ts';

const VITE_PRELOAD = '\0vite/preload-helper.js';
const OWN_PRELOAD = fileURLToPath(new URL('preload-imports.ts', import.meta.url));
/** Waking a calculator calls most of the islands' code. With this, V8 compiles it as it arrives, off the main thread. */
const COMPILE_HINT = '//# allFunctionsCalledOnLoad';

export const forBrowser: Plugin['apply'] = (config, { command }) => command === 'build' && !config.build?.ssr;

/** Astro names a page's script after its file, its query and more, and a shared chunk's name lists all its users. */
function namesIn(folder: string | undefined): Rollup.OutputOptions {
  const nameOf = ({ name }: Rollup.PreRenderedChunk): string =>
    `${folder}/${name.replace(/\..*/, '').slice(0, 20)}.[hash:7].js`;
  return { entryFileNames: nameOf, chunkFileNames: nameOf };
}

/** How the browser's code is bundled. */
export function clientBundle(): Plugin {
  return {
    name: 'client-bundle',
    apply: forBrowser,
    enforce: 'pre',
    config: ({ build }) => ({
      build: {
        // Every page has its own script already.
        modulePreload: { resolveDependencies: (_, files) => files.filter((file) => !file.includes('/Page.')) },
        minify: 'terser',
        terserOptions: { ecma: 2020, compress: { passes: 3 } },
        // This lets an entry be a shared chunk, in place of a file that only points to it.
        rollupOptions: {
          preserveEntrySignatures: 'allow-extension',
          // Nothing inspects a module's namespace, so it needs neither freezing nor a tag.
          output: {
            manualChunks: chunkOf,
            freeze: false,
            generatedCode: { symbols: false },
            ...namesIn(build?.assetsDir),
          },
        },
      },
    }),
    resolveId: (id) => (id === VITE_PRELOAD ? OWN_PRELOAD : undefined),
    // Vite adds its lists of what to preload after it has minified.
    generateBundle: {
      order: 'post',
      async handler(_, bundle) {
        for (const file of Object.values(bundle)) {
          if (file.type !== 'chunk') continue;
          const format = { preamble: file.name === 'islands' ? COMPILE_HINT : undefined };
          file.code = (await minify(file.code, { module: true, ecma: 2020, format })).code ?? '';
        }
      },
    },
    // No page uses Astro's own way of waking Preact, which would be a second entry.
    options: (options) => ({
      ...options,
      input: [...(options.input as string[]).filter((id) => !id.startsWith('@astrojs/preact')), ...islandSources()],
    }),
  };
}

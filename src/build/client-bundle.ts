import type { Plugin } from 'vite';

/** Below this many bytes, Rollup folds a chunk into one that mostly loads with it. */
const SMALLEST_CHUNK = 4000;

/** How the browser's code is bundled. What goes in which chunk follows from the imports alone. */
export function clientBundle(): Plugin {
  return {
    name: 'client-bundle',
    apply: (config, { command }) => command === 'build' && !config.build?.ssr,
    config: () => ({
      build: {
        minify: 'terser',
        terserOptions: { ecma: 2020, compress: { passes: 2 } },
        rollupOptions: {
          preserveEntrySignatures: 'allow-extension',
          output: { experimentalMinChunkSize: SMALLEST_CHUNK },
        },
      },
    }),
    // No page uses Astro's own way of waking Preact, and as a second entry it would split Preact off.
    options: (options) => ({
      ...options,
      input: (options.input as string[]).filter((id) => !id.startsWith('@astrojs/preact')),
    }),
  };
}

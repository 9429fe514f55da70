import type { Plugin } from 'vite';
import { chunkOf } from './chunks.ts';

/** How the browser's code is bundled. */
export function clientBundle(): Plugin {
  return {
    name: 'client-bundle',
    apply: (config, { command }) => command === 'build' && !config.build?.ssr,
    config: () => ({
      build: {
        minify: 'terser',
        terserOptions: { ecma: 2020, compress: { passes: 2 } },
        // This lets an entry be a shared chunk, in place of a file that only points to it.
        rollupOptions: { preserveEntrySignatures: 'allow-extension', output: { manualChunks: chunkOf } },
      },
    }),
    // No page uses Astro's own way of waking Preact, which would be a second entry.
    options: (options) => ({
      ...options,
      input: (options.input as string[]).filter((id) => !id.startsWith('@astrojs/preact')),
    }),
  };
}

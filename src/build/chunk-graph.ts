import type { BaseIntegrationHooks } from 'astro';
import type { Plugin, Rollup } from 'vite';

/** A set-up hook that hands over the chunks of the browser's code, which is bundled last. */
export function recordChunks(keep: (chunks: Rollup.OutputChunk[]) => void): BaseIntegrationHooks['astro:config:setup'] {
  const plugin: Plugin = {
    name: 'record-chunks',
    generateBundle: (_, bundle) => void keep(Object.values(bundle).filter((file) => file.type === 'chunk')),
  };
  return ({ updateConfig }) => void updateConfig({ vite: { plugins: [plugin] } });
}

/** Some chunks' files, and all that they need before they can run. */
export function withImports(chunks: readonly Rollup.OutputChunk[], roots: readonly string[]): Set<string> {
  const files = new Set(roots);
  for (const file of files) {
    for (const imported of chunks.find(({ fileName }) => fileName === file)?.imports ?? []) files.add(imported);
  }
  return files;
}

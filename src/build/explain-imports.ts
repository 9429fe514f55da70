import { relative } from 'node:path';
import type { Plugin, Rollup } from 'vite';

/** Rollup buries a rule's misspelt import under its own stack, with no remedy. */
export function explainImports(): Plugin {
  const named = (path: string): string => relative('.', path).replaceAll('\\', '/');
  return {
    name: 'explain-imports',
    buildEnd(error?: Rollup.RollupError) {
      const { code, id = '', binding, exporter = '' } = error ?? {};
      if (!error || code !== 'MISSING_EXPORT' || !id.endsWith('.mdx')) return;
      error.message = `${named(id)}: “${binding}” is not in ${named(exporter)}. Import a name that it exports.`;
      // These point into the compiled page, not at what the author wrote.
      Object.assign(error, { stack: '', frame: undefined, loc: undefined });
    },
  };
}

import { href } from '../ui/addresses.ts';

/**
 * The browser runs this round every `import()`, to ask at once for all that the module will import in turn. It takes
 * the place of Vite's own, which every page would carry, and which is mostly about style sheets that we never load.
 */
export function __vitePreload<T>(load: () => Promise<T>, imports: readonly string[] = []): Promise<T> {
  for (const file of imports) {
    document.head.append(Object.assign(document.createElement('link'), { rel: 'modulepreload', href: href(file) }));
  }
  return load();
}

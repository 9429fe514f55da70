import { glob, type Loader } from 'astro/loaders';
import { checkContentFiles, readSource } from '../../build/content-files.ts';

/**
 * Entries go by their paths, so that a repeated id reaches the check that can name both files. An entry's data is its
 * file's text, since Astro's own reading of the front matter has no line numbers and turns `+10` into 10.
 */
export function contentFiles(pattern: string): Loader {
  const { name, load } = glob({ base: 'content', pattern, generateId: ({ entry }) => entry });
  return {
    name,
    async load(context) {
      const { root } = context.config;
      await checkContentFiles(root);
      await load({
        ...context,
        parseData: async (entry) => {
          const source = await readSource(root, `content/${entry.id}`);
          return context.parseData({ ...entry, data: { ...source } as typeof source & typeof entry.data });
        },
      });
    },
  };
}

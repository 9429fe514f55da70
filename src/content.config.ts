import { glob } from 'astro/loaders';
import { defineCollection } from 'astro:content';

/** Entries go by their paths, so that a repeated id reaches the check that can name both files. */
function files(pattern: string): ReturnType<typeof glob> {
  return glob({ base: 'content', pattern, generateId: ({ entry }) => entry });
}

export const collections = {
  games: defineCollection({ loader: files('*/game.mdx') }),
  chapters: defineCollection({ loader: files('*/chapters/*.mdx') }),
  rules: defineCollection({ loader: files('*/rules/*.mdx') }),
};

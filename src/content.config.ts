import { defineCollection, z } from 'astro:content';
import { contentFiles } from './site/content/loader.ts';

const schema = z.object({ file: z.string(), text: z.string() });

export const collections = {
  games: defineCollection({ loader: contentFiles('*/game.mdx'), schema }),
  evenings: defineCollection({ loader: contentFiles('*/first-evening.mdx'), schema }),
  chapters: defineCollection({ loader: contentFiles('*/chapters/*.mdx'), schema }),
  rules: defineCollection({ loader: contentFiles('*/rules/*.mdx'), schema }),
};

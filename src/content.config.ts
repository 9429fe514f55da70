import { defineCollection } from 'astro:content';
import { contentFiles } from './site/content/loader.ts';

export const collections = {
  games: defineCollection({ loader: contentFiles('*/game.mdx') }),
  chapters: defineCollection({ loader: contentFiles('*/chapters/*.mdx') }),
  rules: defineCollection({ loader: contentFiles('*/rules/*.mdx') }),
};

import mdxRenderer from '@astrojs/mdx/server.js';
import preactRenderer from '@astrojs/preact/server.js';
import { experimental_AstroContainer as Container } from 'astro/container';
import type { PhrasingContent } from 'mdast';
import rehypeParse from 'rehype-parse';
import rehypeRemark, { type Options } from 'rehype-remark';
import remarkGfm from 'remark-gfm';
import remarkStringify from 'remark-stringify';
import { unified } from 'unified';
import type { Written } from '../content/model.ts';
import { absolute } from '../layout/absolute.ts';
import Prose from '../prose/Prose.astro';

const container = await Container.create();
container.addServerRenderer({ name: '@astrojs/mdx', renderer: mdxRenderer });
container.addServerRenderer({ name: '@astrojs/preact', renderer: preactRenderer });

/** What the styles set apart on the page, the text has to set apart itself. */
const handlers: Options['handlers'] = {
  figcaption: (state, node) => ({
    type: 'paragraph',
    children: [{ type: 'strong', children: state.all(node) as PhrasingContent[] }],
  }),
  small: (state, node) => [{ type: 'text', value: '(' }, ...state.all(node), { type: 'text', value: ')' }],
};

const converter = unified()
  .use(rehypeParse)
  .use(rehypeRemark, { handlers })
  .use(remarkGfm)
  .use(remarkStringify, { bullet: '-' });

/** An entry's text as the site renders it, computed numbers and all, in Markdown. */
export async function markdownOf(page: Written & { readonly href: string }): Promise<string> {
  const html = await container.renderToString(Prose, { props: { of: page } });
  return String(converter.processSync(`<base href="${absolute(page.href)}">${html}`)).trim();
}

/** Plain text, with whatever Markdown would take for formatting escaped. */
export function plain(value: string): string {
  return converter
    .stringify({ type: 'root', children: [{ type: 'paragraph', children: [{ type: 'text', value }] }] })
    .trim();
}

export function paragraphs(...parts: string[]): string {
  return parts.filter(Boolean).join('\n\n');
}

/** Moves every heading down, to stand under others. */
export function demoted(markdown: string, levels: number): string {
  return markdown.replace(/^(?=#+ )/gm, '#'.repeat(levels));
}

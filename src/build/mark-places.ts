import { basename } from 'node:path';
import type { Paragraph, PhrasingContent, Root, RootContent, Text } from 'mdast';
import type { MdxJsxAttribute, MdxJsxTextElement } from 'mdast-util-mdx';
import { toString } from 'mdast-util-to-string';
import { visit } from 'unist-util-visit';
import { BRACES } from './braces.ts';
import { startOf } from './check-markdown.ts';
import { COUNTED_DICE } from './dice-in-prose.ts';
import { mistake, placeIn, type Source } from './mistake.ts';

function attribute(name: string, value: string): MdxJsxAttribute {
  return { type: 'mdxJsxAttribute', name, value };
}

function element(name: string, attributes: MdxJsxAttribute[], children: PhrasingContent[] = []): MdxJsxTextElement {
  return { type: 'mdxJsxTextElement', name, attributes, children };
}

const TERM = `(?:${BRACES.source}|${COUNTED_DICE.source})`;
/** A sum stays whole, since its constants may turn out to be dice and their modifier. */
const VALUE = new RegExp(String.raw`(${TERM}(?: ?[+−] ?(?:${TERM}|\d+\b))*)`);

/** The text inside links and headings. */
function unlinkable(tree: Root): Set<Text> {
  const found = new Set<Text>();
  visit(tree, ['link', 'linkReference', 'heading'], (holder) => visit(holder, 'text', (text) => void found.add(text)));
  return found;
}

/** A run of text, with a `Value` for each pair of braces and each roll. */
function withValues(node: Text, source: Source, extra: MdxJsxAttribute[]): PhrasingContent[] {
  let offset = startOf(node);
  return node.value.split(VALUE).map((value, index) => {
    if (index % 2 === 0) return { type: 'text', value };
    offset = Math.max(offset, source.text.indexOf(value.charAt(0), offset)) + 1;
    return element('Value', [attribute('of', value), attribute('place', placeIn(source, offset)), ...extra]);
  });
}

/** MDX unwraps a paragraph that holds only components, as a lone constant or link is about to. This adds no text. */
function keepParagraph({ children }: Paragraph): void {
  if (children.some((child) => child.type === 'mdxJsxTextElement' && child.name === 'Example')) return;
  children.push({ type: 'blank', value: '' } as unknown as Text);
}

/** Tells each link, number and component where it was typed, so that it knows its game and can name its line. */
export function markPlaces(tree: Root, source: Source): void {
  const headings = new Set<string>();
  const unlinked = unlinkable(tree);
  visit(tree, (node, index = 0, parent) => {
    const place = (): string => placeIn(source, startOf(node));
    const siblings = parent?.children as RootContent[];

    if (node.type === 'paragraph' && node.children.some(({ type }) => type === 'text' || type === 'link')) {
      keepParagraph(node);
    } else if (node.type === 'text') {
      const parts = withValues(node, source, unlinked.has(node) ? [attribute('unlinked', 'true')] : []);
      siblings.splice(index, 1, ...parts);
      return index + parts.length;
    } else if (node.type === 'link') {
      siblings[index] = element('Link', [attribute('to', node.url), attribute('place', place())], node.children);
    } else if (node.type === 'mdxJsxFlowElement' || node.type === 'mdxJsxTextElement') {
      node.attributes.push(attribute('place', place()));
    } else if (node.type === 'heading') {
      // Several rules share a chapter's page, and their headings' ids must not collide.
      const id = `${basename(source.file, '.mdx')}--${toString(node)
        .toLowerCase()
        .replace(/[^\p{L}\p{N}]+/gu, '-')}`;
      if (headings.has(id)) mistake(place(), `The heading “${toString(node)}” is used twice.`, 'Reword one of them.');
      headings.add(id);
      node.data = { hProperties: { id } };
    }
    return undefined;
  });
}

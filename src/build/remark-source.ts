import { basename, relative } from 'node:path';
import type { Root, RootContent } from 'mdast';
import type { MdxJsxAttribute } from 'mdast-util-mdx-jsx';
import { toString } from 'mdast-util-to-string';
import { visit } from 'unist-util-visit';

function attribute(name: string, value: string): MdxJsxAttribute {
  return { type: 'mdxJsxAttribute', name, value };
}

/** Tells each link and component which file it is in, so that it knows its game and can name the file in an error. */
export function remarkSource(): (tree: Root, source: { path: string; cwd: string }) => void {
  return (tree, { path, cwd }) => {
    const file = attribute('file', relative(cwd, path).replaceAll('\\', '/'));
    visit(tree, (node, index, parent) => {
      if (node.type === 'link' && parent && index !== undefined) {
        const attributes = [attribute('to', node.url), file];
        (parent.children as RootContent[])[index] = {
          type: 'mdxJsxTextElement',
          name: 'Link',
          attributes,
          children: node.children,
        };
      } else if (node.type === 'mdxJsxFlowElement' || node.type === 'mdxJsxTextElement') {
        if (/^[A-Z]/.test(node.name ?? '')) node.attributes.push(file);
      } else if (node.type === 'heading') {
        // Several rules share a chapter's page, and their headings' ids must not collide.
        const id = `${basename(path, '.mdx')}--${toString(node).toLowerCase().replace(/\W+/g, '-')}`;
        node.data = { hProperties: { id } };
      }
    });
  };
}

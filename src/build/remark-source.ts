import { basename, relative } from 'node:path';
import type { Root, RootContent } from 'mdast';
import type { MdxJsxAttribute, MdxJsxAttributeValueExpression } from 'mdast-util-mdx';
import { toString } from 'mdast-util-to-string';
import { visit } from 'unist-util-visit';
import { mistake, oneOf } from './mistake.ts';

/** What site/prose/Prose.astro gives an author without an import. */
const COMPONENTS = ['Example', 'Odds', 'Table'];

type Expression = Pick<MdxJsxAttributeValueExpression, 'value' | 'data'>;

function attribute(name: string, value: MdxJsxAttribute['value']): MdxJsxAttribute {
  return { type: 'mdxJsxAttribute', name, value };
}

/** `{x}` as `{() => x}`, or nothing for a comment. */
function deferred({ value, data }: Expression): MdxJsxAttributeValueExpression | undefined {
  const [statement] = data?.estree?.body ?? [];
  if (statement?.type !== 'ExpressionStatement') return undefined;
  statement.expression = { type: 'ArrowFunctionExpression', params: [], expression: true, body: statement.expression };
  return { type: 'mdxJsxAttributeValueExpression', value, data };
}

/** Tells each link, expression and component which file it is in, so that it knows its game and can name the file. */
export function remarkSource(): (tree: Root, source: { path: string; cwd: string }) => void {
  return (tree, { path, cwd }) => {
    const file = relative(cwd, path).replaceAll('\\', '/');
    const imports = tree.children.map((node) => (node.type === 'mdxjsEsm' ? node.value : '')).join(' ');
    const known = new Set([...COMPONENTS, ...imports.split(/\W+/)]);
    const headings = new Set<string>();

    visit(tree, (node, index = 0, parent) => {
      const replace = (name: string, attributes: MdxJsxAttribute[], children: RootContent[] = []): void => {
        const element = {
          type: 'mdxJsxTextElement',
          name,
          attributes: [...attributes, attribute('file', file)],
          children,
        };
        (parent?.children as RootContent[])[index] = element as RootContent;
      };

      if (node.type === 'text') {
        node.value = node.value.replaceAll('\r\n', '\n');
      } else if (node.type === 'link') {
        replace('Link', [attribute('to', node.url)], node.children);
      } else if (node.type === 'mdxTextExpression' || node.type === 'mdxFlowExpression') {
        const of = deferred(node);
        if (of) replace('Value', [attribute('of', of), attribute('written', node.value)]);
      } else if (node.type === 'mdxJsxFlowElement' || node.type === 'mdxJsxTextElement') {
        const [name] = /^[A-Z]\w*/.exec(node.name ?? '') ?? [];
        if (name && !known.has(name)) mistake(file, `There is no component “${name}”.`, oneOf(COMPONENTS));
        if (name) node.attributes.push(attribute('file', file));
      } else if (node.type === 'heading') {
        // Several rules share a chapter's page, and their headings' ids must not collide.
        const id = `${basename(path, '.mdx')}--${toString(node)
          .toLowerCase()
          .replace(/[^\p{L}\p{N}]+/gu, '-')}`;
        if (headings.has(id)) mistake(file, `The heading “${toString(node)}” is used twice.`, 'Reword one of them.');
        headings.add(id);
        node.data = { hProperties: { id } };
      }
    });
  };
}

import { relative } from 'node:path';
import type { Root } from 'mdast';
import remarkGfm from 'remark-gfm';
// Declares the parser's own data, on the processor.
import type {} from 'remark-parse';
import type { Parser, Processor } from 'unified';
import { checkComponents } from './check-components.ts';
import { checkMarkdown } from './check-markdown.ts';
import { markPlaces } from './mark-places.ts';
import { lineAt, mistake, placeIn, type Source } from './mistake.ts';

/** Takes JavaScript out of MDX's grammar. Braces are then plain text, until braces.ts reads them. */
function withoutJavaScript(processor: Processor): void {
  const extensions = processor.data('micromarkExtensions') ?? [];
  // The rule for “import” and “export” has no name to disable it by, only those first letters.
  for (const { flow = {} } of extensions) for (const letter of 'ie') flow[letter.charCodeAt(0)] = [];
  extensions.push({ disable: { null: ['mdxFlowExpression', 'mdxTextExpression'] } });
}

/** What MDX throws at a tag that it cannot read. */
interface TagError {
  readonly reason: string;
  readonly place?: { readonly offset?: number; readonly start?: { readonly offset: number } };
}

function explainTag({ reason, place }: TagError, source: Source): never {
  // For a tag that is never closed, MDX gives the paragraph's place, and the tag's only in words.
  const line = Number(/`<[^`]*>` \((\d+):/.exec(reason)?.[1]);
  const offset = line
    ? source.text.split('\n', line).join('\n').length
    : (place?.offset ?? place?.start?.offset ?? source.text.trimEnd().length);
  return mistake(
    placeIn(source, offset),
    `“${lineAt(source, offset)}” has a “<” that starts no whole component.`,
    'For a less-than sign, write \\<. In a component, put each value in straight quotes, and close it with /> or </Name>.',
  );
}

/** Reads a rule's body as Markdown with components and constants, and no JavaScript. */
export function remarkRules(this: Processor): void {
  withoutJavaScript(this);
  this.use(remarkGfm, { singleTilde: false });
  const parse = this.parser as Parser<Root>;

  this.parser = (document, vfile): Root => {
    const file = relative(vfile.cwd, vfile.path).replaceAll('\\', '/');
    const source = { file, text: document.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n') };
    let tree: Root;
    try {
      tree = parse(source.text, vfile);
    } catch (error) {
      return explainTag(error as TagError, source);
    }
    checkMarkdown(tree, source);
    checkComponents(tree, source);
    markPlaces(tree, source);
    return tree;
  };
}

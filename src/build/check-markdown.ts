import type { List, Nodes, Root, RootContent } from 'mdast';
import { visit } from 'unist-util-visit';
import { lineAt, mistake, placeIn, type Source } from './mistake.ts';

/** What went wrong, and the remedy. */
type Slip = [problem: string, remedy: string];

export const startOf = (node: Nodes): number => node.position?.start.offset ?? 0;
const endOf = (node: Nodes): number => node.position?.end.offset ?? 0;

/** Whether no blank line parts them. */
export function touches(above?: Nodes, below?: Nodes): boolean {
  return above?.position !== undefined && above.position.end.line + 1 === below?.position?.start.line;
}

const escaping = (mark: string): string => `To show the sign itself, write \\${mark}.`;

function renumbered({ children, start }: List, text: string): Nodes | undefined {
  return children.find((item, index) => parseInt(text.slice(startOf(item))) !== (start ?? 1) + index);
}

/** Ways in which Markdown takes plain words or sums for formatting, and so would drop or change them. */
function slipIn(node: Nodes, text: string, previous?: RootContent): Slip | undefined {
  const typed = text.slice(startOf(node), endOf(node));
  const mark = typed.charAt(0);
  const midParagraph = previous?.type === 'paragraph' && touches(previous, node);
  switch (node.type) {
    case 'emphasis':
    case 'strong':
    case 'delete':
      if (!/[\p{L}\p{N})}%]/u.test(text.charAt(startOf(node) - 1)) && !/[\p{L}\p{N}({]/u.test(text.charAt(endOf(node))))
        return;
      return [`has a “${mark}” inside a word or sum, which would format it.`, escaping(mark)];
    case 'list':
      if (mark !== '+' && !(midParagraph && !node.ordered && /^.\s+[\d{]/.test(typed))) return;
      return [`would lose its “${mark}” to a bullet.`, `Start a list with a blank line and “-”. ${escaping(mark)}`];
    case 'blockquote':
      if (!midParagraph && !/^>\s*[\d={]/.test(typed)) return;
      return ['would lose its “>” to a quotation.', escaping(mark)];
    case 'heading':
      if (mark !== '#') return ['is underlined, which makes a heading.', 'Put a blank line under it, or ## before it.'];
      return node.depth === 1 ? ['would be a second title.', `Headings start at ##. ${escaping(mark)}`] : undefined;
    case 'paragraph':
      if (!/^(import\s[^]*\sfrom\s+['"]|import\s+['"]|export\s+(const|let|var|function|default)\s)/.test(typed)) return;
      return ['is JavaScript.', 'Delete it: constants need no import, and <Roll> works out an example.'];
  }
  return undefined;
}

/** Stops the build wherever Markdown would publish something other than what was typed. */
export function checkMarkdown(tree: Root, source: Source): void {
  const stop = (node: Nodes, [problem, remedy]: Slip): never =>
    mistake(placeIn(source, startOf(node)), `“${lineAt(source, startOf(node))}” ${problem}`, remedy);
  const cited = new Set<string>();
  visit(tree, (node) => void ('identifier' in node && node.type.endsWith('Reference') && cited.add(node.identifier)));

  visit(tree, (node, index = 0, parent) => {
    const slip = slipIn(node, source.text, parent?.children[index - 1]);
    if (slip) stop(node, slip);
    if ((node.type === 'definition' || node.type === 'footnoteDefinition') && !cited.has(node.identifier))
      stop(node, ['would be hidden, as a note that nothing refers to.', escaping('[')]);

    const item = node.type === 'list' && node.ordered && renumbered(node, source.text);
    if (item) stop(item, ['would be renumbered.', 'Count up in ones, or use a table.']);

    const row = node.type === 'table' && node.children.find(({ children }) => children.length !== node.align?.length);
    if (row) stop(row, ['does not have one cell for each heading.', `Add or remove a cell. ${escaping('|')}`]);
  });
}

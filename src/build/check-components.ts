import type { Root } from 'mdast';
import type { MdxJsxFlowElement, MdxJsxTextElement } from 'mdast-util-mdx';
import { visit } from 'unist-util-visit';
import { startOf, touches } from './check-markdown.ts';
import { mistake, oneOf, placeIn, type Source } from './mistake.ts';

interface Usage {
  readonly needs: readonly string[];
  readonly takes: readonly string[];
  /** Whether it stands in a sentence. */
  readonly inline?: boolean;
  /** Whether it shows words between its tags, given these settings. */
  readonly wraps?: (given: readonly string[]) => boolean;
}

/** What site/prose/Prose.astro gives an author. */
const COMPONENTS = new Map<string, Usage>([
  ['Example', { needs: [], takes: ['title'], wraps: () => true }],
  ['Odds', { needs: ['of'], takes: ['result'], inline: true }],
  [
    'Roll',
    {
      needs: ['of'],
      takes: ['dice', 'show', 'is'],
      inline: true,
      wraps: (given) => given.includes('is') && !given.includes('show'),
    },
  ],
  ['Table', { needs: ['name'], takes: [] }],
]);

function checkSettings(element: MdxJsxFlowElement | MdxJsxTextElement, usage: Usage, place: string): void {
  const [tag, known] = [`<${element.name}>`, [...usage.needs, ...usage.takes]];
  const given: string[] = [];
  for (const setting of element.attributes) {
    if (setting.type !== 'mdxJsxAttribute' || typeof setting.value !== 'string')
      mistake(place, `${tag} has a setting with no quoted value.`, `Write each as ${known[0]}="…", braces and all.`);
    if (!known.includes(setting.name)) mistake(place, `${tag} has no setting “${setting.name}”.`, oneOf(known));
    if (given.includes(setting.name)) mistake(place, `${tag} has “${setting.name}” twice.`, 'Delete one.');
    given.push(setting.name);
  }
  const missing = usage.needs.find((name) => !given.includes(name));
  if (missing) mistake(place, `${tag} has no “${missing}”.`, `Add ${missing}="…".`);
  if (element.children.length > 0 && !usage.wraps?.(given))
    mistake(place, `The words inside ${tag} would not be shown.`, 'Move them out, and end the tag with />.');
}

/** Stops the build at a tag that is no component, or that would ignore something typed in it. */
export function checkComponents(tree: Root, source: Source): void {
  visit(tree, (node, index = 0, parent) => {
    if (node.type !== 'mdxJsxFlowElement' && node.type !== 'mdxJsxTextElement') return;
    const place = placeIn(source, startOf(node));
    const remedy = `${oneOf(COMPONENTS.keys())} For a less-than sign, write \\<.`;
    const usage =
      COMPONENTS.get(node.name ?? '') ?? mistake(place, `There is no component “${node.name ?? ''}”.`, remedy);
    checkSettings(node, usage, place);

    const [above, below] = [index - 1, index + 1].map((at) => parent?.children[at]);
    const splits =
      (above?.type === 'paragraph' && touches(above, node)) || (below?.type === 'paragraph' && touches(node, below));
    if (usage.inline && splits)
      mistake(place, `<${node.name}> is alone on its line, and would split the paragraph.`, 'Put a word beside it.');
  });
}

/** The most that Discord takes in one message. */
const LONGEST_MESSAGE = 2000;
const CONTINUES = '*The rest is on the rule’s page.*';

const LINK = /\[((?:\\.|[^\\\]])*)\]\([^)]*\)/g;
const ONLY_LINKS = new RegExp(`^(?:${LINK.source}| · )+$`);
const TABLE = /(?:^\|.*\n?)+/gm;
/** A heading, a caption, or a sentence that leads into a list. */
const OPENING = /^#.*$|^\*\*[^*]*\*\*$|:$/;

/** A line of headings, then an item for each row. Columns in a code block would wrap on a phone. */
function asList(table: string): string {
  const [head = [], , ...rows] = table
    .trim()
    .split('\n')
    .map((line) => line.split(/(?<!\\)\|/).slice(1, -1))
    .map((cells) => cells.map((cell) => cell.trim() || '–'));
  const items = rows.map(([first, ...rest]) => `- **${first}**: ${rest.join(' · ')}`);
  return [`*${head[0]}: ${head.slice(1).join(' · ')}*`, ...items].join('\n');
}

/** Discord has no tables and three levels of heading, shows an empty quoted line as “>”, and previews every link. */
function simplified(block: string): string {
  return block
    .replace(LINK, '$1')
    .replace(TABLE, asList)
    .replace(/^#{4,} /, '### ')
    .replace(/^>\n/gm, '');
}

/** A rule's Markdown as one message. A long rule stops at the end of a paragraph, and its link always follows. */
export function forDiscord(markdown: string): string {
  // With its addresses gone, a paragraph of nothing but links would say nothing.
  const blocks = markdown
    .split('\n\n')
    .filter((block) => !ONLY_LINKS.test(block))
    .map(simplified);
  const ending = blocks.splice(-1);
  const message = (): string => [...blocks, ...ending].join('\n\n');
  if (message().length <= LONGEST_MESSAGE) return message();
  ending.unshift(CONTINUES);
  while (blocks.length > 0 && (message().length > LONGEST_MESSAGE || OPENING.test(blocks.at(-1) ?? ''))) blocks.pop();
  return message();
}

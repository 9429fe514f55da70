import type { Root } from 'mdast';
import { toString } from 'mdast-util-to-string';
import remarkMdx from 'remark-mdx';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { visit } from 'unist-util-visit';
import { expect, test } from 'vitest';
import { remarkRules } from '~/build/remark-rules.ts';

const processor = unified().use(remarkParse).use(remarkMdx).use(remarkRules);

/** Reads text that starts on a rule's third line. */
const read = (text: string): Root => processor.parse({ path: 'rule.mdx', value: `First.\n\n${text}\n` });

function valuesIn(tree: Root): unknown[] {
  const values: unknown[] = [];
  visit(tree, 'mdxJsxTextElement', ({ name, attributes }) => {
    if (name === 'Value') values.push(attributes.map(({ value }) => value));
  });
  return values;
}

test.each([
  '1~3 or 4~6',
  '2 * 3 * 4',
  '1_000_000 or 2_3_4',
  'a < b, and c > d',
  '#2 on the list',
  '-2 to hit\n+2 to dodge',
  'import duties are high',
  'export of dragons is banned',
])('%j is kept as typed', (typed) => {
  expect(toString(read(typed).children[1])).toBe(typed);
});

test('the remedies give the sign itself', () => {
  expect(toString(read('\\>10, \\<10, 2\\*3 or 4\\*5\n\\+ 2').children[1])).toBe('>10, <10, 2*3 or 4*5\n+ 2');
});

test('formatting that is meant still formats', () => {
  const tree = read('**Bold**, (*leaning*) and ~~struck~~:\n- one\n\n3. three\n4. four\n\n> Quoted.\n\n## Heading');
  expect(tree.children.map(({ type }) => type).join(' ')).toBe('paragraph paragraph list list blockquote heading');
  expect(toString(tree.children[1])).toBe('Bold, (leaning) and struck:');
});

test('dice stay whole with what is added to them, and are no link inside a link or heading', () => {
  expect(valuesIn(read('Roll {DICE} + {BONUS} or 3d6 − 1, a d6, [2d6](rule:rolls)\n\n## 2d6 + Stat'))).toEqual([
    ['{DICE} + {BONUS}', 'rule.mdx:3'],
    ['3d6 − 1', 'rule.mdx:3'],
    ['2d6', 'rule.mdx:3', 'true'],
    ['2d6', 'rule.mdx:5', 'true'],
  ]);
});

test('braces are never JavaScript, and each pair knows its line', () => {
  expect(valuesIn(read('{1-3} or\r\n{your name}, `{code}`\n\n- [{A_B}](rule:x) {'))).toEqual([
    ['{1-3}', 'rule.mdx:3'],
    ['{your name}', 'rule.mdx:4'],
    ['{A_B}', 'rule.mdx:6', 'true'],
    ['{', 'rule.mdx:6'],
  ]);
});

test.each([
  ['Roll\nunder <10', 4, 'For a less-than sign, write \\<'],
  ['Roll <=10', 3, 'For a less-than sign'],
  ['Say\nit, <your name>, aloud', 4, '“it, <your name>, aloud”'],
  ['<Example>\n\nNever closed.', 3, 'close it with /> or </Name>'],
  ['A <Odds of=“flick” />', 3, 'straight quotes'],
  ['<Tabel name="a" />', 3, 'no component “Tabel”. Use one of: Example, Odds, Roll, Table.'],
  ['A <b>bold</b> one', 3, 'no component “b”'],
  ['A <Odds of="a" resutl="b" />', 3, 'no setting “resutl”. Use one of: of, result.'],
  ['A <Odds of="a" of="b" />', 3, '“of” twice'],
  ['A <Odds of={link} />', 3, 'no quoted value'],
  ['A <Roll dice="3" />', 3, 'has no “of”'],
  ['A <Roll of="a" dice="3">hit</Roll>', 3, 'would not be shown'],
  ['It hits\n<Odds of="a" />\nof the time.', 4, 'would split the paragraph'],
  ['2*3 or 4*5', 3, 'write \\*'],
  ['{A}*{B} or {C}*{D}', 3, 'write \\*'],
  ['1~~3 or 4~~6', 3, 'write \\~'],
  ['Roll 2d6\n+ Stat', 4, 'write \\+'],
  ['Roll 2d6\n- 2', 4, 'write \\-'],
  ['>10 wins', 3, 'write \\>'],
  ['# of dice', 3, 'Headings start at ##'],
  ['Total\n---', 3, 'makes a heading'],
  ['1. Rats\n3. Bats', 4, '“3. Bats” would be renumbered'],
  ['[Note]: optional', 3, 'would be hidden'],
  ['| a | b |\n| - | - |\n| 1 | 2 | 3 |', 5, 'one cell for each heading'],
  ['## Twice\n\n## Twice', 5, 'is used twice'],
  ["import { RING } from '~/flick.ts';", 3, 'is JavaScript. Delete it'],
  ['export const dc = 15;', 3, 'is JavaScript. Delete it'],
])('%j stops the build at line %i', (typed, line, message) => {
  expect(() => read(typed)).toThrow(`rule.mdx:${line}: `);
  expect(() => read(typed)).toThrow(message);
});

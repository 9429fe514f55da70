import { expect, test } from 'vitest';
import { forDiscord } from '~/site/downloads/discord.ts';

const LINK = 'A game: <https://example.org/rule/>';
const rule = (...blocks: string[]): string => ['# Title', ...blocks, LINK].join('\n\n');

test('a table becomes a list under its headings', () => {
  const table = '| DC | +0  | +4  |\n| -- | --- | --- |\n| 10 | 55% | 75% |\n| [30](https://a.b/) |  | a \\| b |';
  expect(forDiscord(rule(table))).toBe(rule('*DC: +0 · +4*\n- **10**: 55% · 75%\n- **30**: – · a \\| b'));
});

test('a quotation has no empty line, and a link is only its words', () => {
  expect(forDiscord(rule('> **Example**\n>\n> See [Fatigue](https://a.b/).'))).toBe(
    rule('> **Example**\n> See Fatigue.'),
  );
});

test('a paragraph of nothing but links is left out', () => {
  expect(forDiscord(rule('Kept.', '[Lore](https://a.b/) · [Build one](https://a.b/?c=d)'))).toBe(rule('Kept.'));
});

test('2,000 characters are kept whole, and one more is cut before what leads into it', () => {
  const withText = (length: number): string => rule('Kept.', '## More', '**A caption**', 'x'.repeat(length));
  const room = 2000 - withText(0).length;
  expect(forDiscord(withText(room))).toBe(withText(room));
  expect(forDiscord(withText(room + 1))).toBe(rule('Kept.', '*The rest is on the rule’s page.*'));
});

import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { inert } from '~/calculator/report/chat.ts';
import { toCsv } from '~/calculator/report/csv.ts';
import { facesTable } from '~/calculator/report/equivalents.ts';
import type { FacesBlock } from '~/calculator/report/report.ts';
import { cellText, numberCell, type Cell } from '~/calculator/report/table.ts';
import { Fraction } from '~/dice/fraction.ts';
import { open } from '../games/play.ts';

function throughCsv(head: string[], row: Cell[]): string[][] {
  return Papa.parse<string[]>(toCsv({ caption: '', head, rows: [row] }), { delimiter: ',' }).data;
}

describe('CSV', () => {
  test.each(['=1+1', '+1+1', '-1+1', '@everyone', '=1\n+1', '\t=1'])('%j stays text', (name) => {
    expect(throughCsv([name], [name])).toEqual([[`'${name}`], [`'${name}`]]);
  });

  test.each(['<b>', 'Ada, "the Bold"', 'Zoë 🦉'])('%j comes through unchanged', (name) => {
    expect(throughCsv([name], [name])).toEqual([[name], [name]]);
  });

  test('figures are numbers that a spreadsheet can read', () => {
    const cells = [numberCell(-4), numberCell(7, true), '−4', '+7', { chance: new Fraction(1, 8) }];
    expect(throughCsv([...'abcde'], cells)[1]).toEqual(['-4', '7', '-4', '7', '12.5%']);
  });

  test('a band of modifiers needs no apostrophe', () => {
    const row = [{ text: '+60 to +50' }, { text: '−50 to −60' }, { text: '2 to 5' }, '+1 to +2+cmd'];
    expect(throughCsv([...'abcd'], row)[1]).toEqual(['From +60 to +50', 'From −50 to −60', '2 to 5', "'+1 to +2+cmd"]);
  });

  test('it starts with a byte-order mark, for Excel', () => {
    expect(toCsv({ caption: '', head: ['é'], rows: [] })).toMatch(/^\uFEFFé/);
  });
});

describe('a line for chat', () => {
  test.each([
    ['@everyone', '@\u200Beveryone'],
    ['<b>', '<\u200Bb>'],
    ['<@123>', '<\u200B@\u200B123>'],
    ['**a**_b_', '\\*\\*a\\*\\*\\_b\\_'],
    ['[a](https://b)', '\\[a\\](https:\u200B//b)'],
    ['a\n# b', 'a # b'],
  ])('%j stays text', (name, safe) => {
    expect(inert(name)).toBe(safe);
  });

  test('ordinary odds are left alone', () => {
    const line = 'd20: You need 12 or more: <0.01% · d20 +3 against DC 15 · =1+1';
    expect(inert(line)).toBe(line);
  });
});

test('a picture of dice becomes a table of its runs of faces', () => {
  const { rows } = facesTable(open('d20/spell?modifier=3').blocks[0] as FacesBlock);
  expect(rows.map((row) => row.map(cellText).join(' | '))).toEqual([
    'Critical failure | 1 | 1',
    'Miscast | 2 to 4 | 3',
    'Failure | 5 to 8 | 4',
    'Partial, short by 3 | 9 | 1',
    'Partial, short by 2 | 10 | 1',
    'Partial, short by 1 | 11 | 1',
    'Success | 12 to 20 | 9',
  ]);
});

import { describe, expect, test } from 'vitest';
import { fieldsIn } from '~/site/content/fields.ts';
import { ruleSchema, type RuleData } from '~/site/content/schemas.ts';
import { wordTablesIn } from '~/site/content/word-tables.ts';

const CONSTANTS = { RING: 4, PENALTY: -2 };

describe('front matter', () => {
  /** Reads fields that start on a rule's fifth line. */
  function read(fields: string): RuleData {
    const text = `---\nid: flicking\ntitle: Flicking\nsource: club\n${fields}\n---\n\nText # here.\n`;
    return fieldsIn(ruleSchema, { file: 'rule.mdx', text }, CONSTANTS);
  }

  test('every value is the text that was typed', () => {
    const aliases = [
      '+10',
      'no',
      '007',
      '1e3',
      '1:30',
      '12.50',
      '0x1F',
      '.inf',
      'true',
      'null',
      '~',
      '2022-09-01',
      'C#',
    ];
    expect(read(`summary: 1.0\naliases: [${aliases.join(', ')}]`)).toMatchObject({ summary: '1.0', aliases });
  });

  test.each([
    "summary: 'Table #2, {+RING}'",
    'summary: >-\n  Table\n  #2, {+RING}',
    '# A comment\nsummary: "Table #2, +4"',
  ])('%j keeps its “#”', (fields) => {
    expect(read(fields).summary).toBe('Table #2, +4');
  });

  test('a rule can leave the GM screen', () => {
    expect([read('summary: A').screen, read('summary: A\nscreen: false').screen]).toEqual([true, false]);
  });

  test.each([
    ['summary: Roll on table #2 first', 5, "cut at its “#”. Put the whole value in 'single quotes'"],
    ['summary: Count the # of dice', 5, 'cut at its “#”'],
    ['summary: Roll on table\n  #2 first', 6, 'cut at its “#”'],
    ['summary: A\naliases: [first, #1 fan,\n  last]', 6, 'cut at its “#”'],
    ['summary: A\naliases: [1,000 points]', 6, 'split at the comma'],
    ['summary: &c and so on', 5, 'would lose the word'],
    ['summary: *Lumos*', 5, 'single quotes'],
    ['summary: !Danger ahead', 5, 'single quotes'],
    ['summary: Note: roll', 5, 'is not YAML'],
    ['summary: A\nsummary: B', 6, 'unique'],
    ['summary: A\naliases: [open', 6, 'Close every bracket'],
    ['summary: {RING}', 5, 'single quotes'],
    ['summary: A\naliases:\n  - Note: none', 7, 'single quotes'],
    ['summary: A\ngaps:\n  - Who starts?', 7, 'add a “kind”, which is cut-off or silent'],
    ['summary: A\ngaps:\n  - text: Who starts?', 7, '“gaps.0.kind” is missing'],
    ['summary: A\ngaps:\n  - { text: Who starts?, kind: cut-off, page: two }', 7, 'Use a page number'],
    ['summary: >-\n  Roll\n  {1-3}', 7, '“{1-3}” does not name a constant'],
    ['summary: Beat {RINGS}', 5, '“RINGS” is unknown'],
    ['summary: A\nscreen: no', 6, `“screen” is "no"`],
    ['sumary: A', 5, 'no field “sumary”'],
    ['aliases: [a]', 2, '“summary” is missing'],
  ])('%j stops the build at line %i', (fields, line, message) => {
    expect(() => read(fields)).toThrow(`rule.mdx:${line}: `);
    expect(() => read(fields)).toThrow(message);
  });
});

describe('a table of words', () => {
  function read(row: string): unknown {
    const text = `stones:\n  caption: Stones\n  head: [Stone, Aim]\n  rows:\n    - ${row}\n`;
    return wordTablesIn({ file: 'tables.yaml', text }, CONSTANTS, ['flicking']).stones?.rows[0];
  }

  test('has links, notes and numbers', () => {
    expect(read("[{ text: Gold, note: Rare, rule: flicking }, '{+PENALTY}']")).toEqual([
      { text: 'Gold', note: 'Rare', rule: 'flicking' },
      { text: '−2', number: -2 },
    ]);
  });

  test.each([
    ['[Gold, rare, 1]', /tables.yaml:5: .*Give it 2 cells/],
    ['[{ text: Gold, rare }, 1]', /tables.yaml:5: There is no field “stones.rows.0.0.rare”/],
    ['[{ text: Gold, rule: fliking }, 1]', /tables.yaml:5: .*No such rule. Use one of: flicking/],
  ])('%s stops the build', (row, message) => {
    expect(() => read(row)).toThrow(message);
  });
});

import { describe, expect, test } from 'vitest';
import { linkFieldsOf, type Calculator } from '~/calculator/calculator.ts';
import { checkDraft, type Checked } from '~/calculator/inputs/draft.ts';
import type { Fields } from '~/calculator/inputs/fields.ts';
import { readLink, writeLink } from '~/calculator/inputs/link.ts';
import { calculators } from '../calculators.ts';

const fieldsOf = (id: string): Fields => linkFieldsOf(calculators[id] as Calculator);
const SPELL = fieldsOf('d20/spell');

function read(id: string, query: string): Checked {
  return checkDraft(fieldsOf(id), readLink(fieldsOf(id), query).draft);
}

describe('values as people type them', () => {
  test.each([
    ['modifier=+9', { modifier: 9 }],
    ['modifier=%2B9', { modifier: 9 }],
    ['modifier=−4', { modifier: -4 }],
    ['modifier=–%204', { modifier: -4 }],
    ['modifier=-0', { modifier: 0 }],
    ['modifier=09', { modifier: 9 }],
    ['dc=%20２０%C2%A0', { dc: 20 }],
    ['dc=20.0', { dc: 20 }],
    ['?DC=20&Wand=Borrowed', { dc: 20, wand: 'borrowed' }],
    ['no_material=Yes&silent=off', { 'no-material': true, silent: false }],
    ['dc=20&amp;critical=2', { dc: 20, critical: 2 }],
    ['fbclid=abc&__proto__=1&constructor=2&dc=20', { dc: 20 }],
    ['dc=999&dc=20', { dc: 20 }],
    ['dc=20&dc=', { dc: 15 }],
  ])('%s', (query, values) => {
    expect(read('d20/spell', query)).toEqual({ values: { ...read('d20/spell', '').values, ...values }, problems: {} });
  });
});

describe('a bad value is named, never repaired', () => {
  test.each(['999', '61', '-1', 'abc', '15.5', '1e1', '0x10', '1,5', '1 5', '1.000', '2²', '-', '%'])(
    'dc=%s',
    (typed) => {
      const { problems } = read('d20/spell', `dc=${encodeURIComponent(typed)}`);
      expect(problems).toEqual({ dc: `DC takes a whole number from 0 to 60, not “${typed}”.` });
    },
  );

  test.each([
    ['d100/check', 'difficulty=7', 'Difficulty takes a whole number from −60 to 60 in steps of 5, not “7”.'],
    ['d20/spell', 'wand=elder', 'Wand takes own, borrowed or none, not “elder”.'],
    ['d20/spell', 'wand=constructor', 'Wand takes own, borrowed or none, not “constructor”.'],
    ['d20/spell', 'silent=2', 'takes 0 or 1, not “2”.'],
    ['d20/spell', `dc=${'9'.repeat(400)}`, `not “${'9'.repeat(24)}…”.`],
    ['night-haunted/unforgivable', 'target=7', 'Target takes 6, 9 or 12, not “7”.'],
    ['night-haunted/star-chart', 'chart=7+13', 'up to 9 whole numbers from 2 to 12'],
    ['d20/spell-card', `name=${'x'.repeat(101)}`, 'Spell Name takes up to 100 characters, not 101.'],
    ['d20/spell-card', 'name=Lum%E0%A4', 'Spell Name has a damaged character'],
  ])('%s, case %#', (id, query, message) => {
    expect(Object.values(read(id, query).problems)).toEqual([expect.stringContaining(message)]);
  });

  test('the other fields keep their values, and the link keeps the bad one as it was typed', () => {
    expect(read('d20/spell', 'dc=999&modifier=3').values.modifier).toBe(3);
    expect(writeLink(SPELL, readLink(SPELL, 'dc=abc&modifier=03').draft)).toBe('modifier=3&dc=abc');
  });
});

describe('party pairs', () => {
  test.each([
    ['', [['', 42]]],
    [
      'name=Ada&score=30&name=Ada&score=50',
      [
        ['Ada', 30],
        ['Ada', 50],
      ],
    ],
    [
      'score=30&name=Ada&score=50&name=Bo',
      [
        ['Ada', 30],
        ['Bo', 50],
      ],
    ],
    [
      'score=30&name=Bo&score=50',
      [
        ['', 30],
        ['Bo', 50],
      ],
    ],
  ])('“%s”', (query, members) => {
    expect(read('d100/party', query).values.members).toEqual(members.map(([name, score]) => ({ name, score })));
  });

  test.each([
    ['name=Ada&name=Bo&score=50', 'Member 1: Rating takes a whole number from 0 to 150.'],
    ['name=Ada&score=1&name=Bo&score=', 'Member 2: Rating takes a whole number from 0 to 150.'],
    [`name=${'x'.repeat(41)}&score=1`, 'Member 1: Name takes up to 40 characters, not 41.'],
    ['name=&score=1&'.repeat(13), 'Party takes 1 to 12 members, not 13.'],
  ])('bad pairs, case %#', (query, members) => {
    expect(read('d100/party', query).problems).toEqual({ members });
  });
});

test('only a link that names a field has values', () => {
  const queries = ['', 'fbclid=abc', 'dc=', 'dc=15', 'miscast=last'];
  expect(queries.map((query) => readLink(SPELL, query).hasValues)).toEqual([false, false, true, true, true]);
});

test('a link to the defaults still names a value, so that no reader’s own rulings apply to it', () => {
  expect(writeLink(SPELL, {})).toBe('modifier=7');
});

test('a link is read up to 32,000 characters, and refused whole beyond that', () => {
  const link = (length: number): string => 'dc=20&x='.padEnd(length, 'x');
  expect(readLink(SPELL, link(32_000))).toEqual({ draft: { dc: '20' }, hasValues: true });
  expect(readLink(SPELL, link(32_001))).toMatchObject({ refusal: expect.stringContaining('the limit is 32000') });
});

describe('the sentence around a link', () => {
  test.each(['.', ')', ').', ',', '!?', '%22', '”', '…', '>', '**', '||', '。', '.&fbclid=a'])(
    '%s is left out',
    (end) => {
      expect(read('d20/spell', `wand=borrowed${end}`)).toEqual(read('d20/spell', 'wand=borrowed'));
      expect(read('d20/spell', `dc=18${end}`)).toMatchObject({ values: { dc: 18 }, problems: {} });
    },
  );

  test('text keeps its own, and a score beside it does not', () => {
    expect(read('d20/spell-card', 'description=Light+(dim)!').values.description).toBe('Light (dim)!');
    expect(read('d20/party', 'name=Al+Jr.&score=4).').values.members).toEqual([{ name: 'Al Jr.', score: 4 }]);
  });
});

test('an entry far past its limit is written as too long, and costs no other field', () => {
  const huge = '🦉'.repeat(40_000);
  const card = read('d20/spell-card', writeLink(fieldsOf('d20/spell-card'), { name: 'Lumos', description: huge }));
  expect(card.values.name).toBe('Lumos');
  expect(card.problems).toEqual({ description: 'Description takes up to 1000 characters, not 1001.' });
  const spell = read('d20/spell', writeLink(SPELL, { modifier: '3', dc: huge }));
  expect([spell.values.modifier, Object.keys(spell.problems)]).toEqual([3, ['dc']]);
});

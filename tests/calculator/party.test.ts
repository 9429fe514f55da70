import fc from 'fast-check';
import { expect, test } from 'vitest';
import { linkFieldsOf, type Calculator } from '~/calculator/calculator.ts';
import type { Values } from '~/calculator/inputs/fields.ts';
import { byKey } from '~/calculator/odds/outcomes.ts';
import { cellText } from '~/calculator/report/table.ts';
import { Fraction } from '~/dice/fraction.ts';
import { range } from '~/dice/range.ts';
import { calculators } from '../calculators.ts';
import { open } from '../games/play.ts';
import { SEED, valuesOf } from './arbitraries.ts';

const PAIR = 'd100/party?name=Ada&score=49&name=&score=24';

test('members at 1/2 and 1/4 average 3/8, and one passes 5/8 of the time and both 1/8', () => {
  expect(open(PAIR).odds).toMatchObject({ average: '3/8', 'at-least-one': '5/8', everyone: '1/8' });
});

test('a chance that equals what is wanted is enough, and one that none can reach is “none”', () => {
  const suggested = (query: string): string | undefined => open(`d100/party?${query}`).odds.suggested;
  expect(['score=49&want=60', 'score=49&want=61', 'score=0&want=62'].map(suggested)).toEqual(['10', '15', 'none']);
});

test('the suggestion stands between its neighbours', () => {
  const { answer, tiles } = open('d100/party?score=49').report;
  expect(answer).toBe('Use difficulty +10');
  expect(tiles?.items.map(({ label, chance }) => `${label}: ${chance}`)).toEqual([
    'Difficulty +15: 13/20',
    'Difficulty +10: 3/5',
    'Difficulty +5: 11/20',
  ]);
});

test('the heat map has a column for each member, and one line for settings with the same chances', () => {
  const table = open(PAIR).blocks.find((block) => block.kind === 'table');
  expect(table?.head).toEqual(['Difficulty', 'The average member', 'Ada', 'Member 2']);
  const lines = table?.rows.map((row) => row.map(cellText).join(' | '));
  expect(lines).toContain('+0 | 38% | 50% | 25%');
  expect(lines?.at(-1)).toBe('−50 to −60 | 1% | 1% | 1%');
});

test.each([
  [PAIR, [70, 4], '1 of 2 passed', ['Ada: 2 degrees of failure', 'Member 2: 2 degrees of success']],
  [
    `${PAIR}&degrees=one-plus`,
    [4, 4],
    '2 of 2 passed',
    ['Ada: 5 degrees of success', 'Member 2: 3 degrees of success'],
  ],
  [
    'd20/party?name=A&score=7&name=A&score=7',
    [3, 6],
    '0 of 2 passed',
    ['A (1): Miscast', 'A (2): Partial, short by 2'],
  ],
  [
    'night-haunted/party?score=1&score=1&danger=safe',
    [5, 6],
    '1 of 2 passed',
    ['Member 1: Mixed success', 'Member 2: Success'],
  ],
])('rolling %j for everyone gives each member’s own outcome', (link, dice, name, outcomes) => {
  const { look, why } = open(link).roll(...dice);
  expect([look.name, why.map((share) => `${share.who}: ${share.look.name}`)]).toEqual([name, outcomes]);
});

test('a d100 party is told whether to help its best member: 1 − 1/2 × 3/4 against 60%', () => {
  expect(open(PAIR).report.advice).toContain('better each trying alone (63%) than helping (60%)');
});

test.each([
  ['d100/party', 'difficulty', range(-60, 60, 5)],
  ['night-haunted/party', 'target', range(2, 20).reverse()],
  ['d20/party', 'dc', range(0, 60).reverse()],
])('%s suggests what trying every %s from the hardest would find', (id, key, hardestFirst) => {
  const planner = calculators[id] as Calculator;
  const agrees = (values: Values): void => {
    const enough = (setting: number): boolean =>
      (byKey(planner.odds({ ...values, [key]: setting }))[`${values.aim}`] as Fraction).atLeast(
        new Fraction(Number(values.want), 100),
      );
    expect(byKey(planner.odds(values)).suggested).toBe(hardestFirst.find(enough) ?? 'none');
  };
  fc.assert(fc.property(valuesOf(linkFieldsOf(planner)), agrees), { seed: SEED, numRuns: 40 });
});

test('a d20 member’s chance is the spell calculator’s, at every distance from the DC', () => {
  for (let modifier = -10; modifier <= 40; modifier++) {
    const shared = 'dc=30&critical=2&automatic=except-critical';
    const alone = open(`d20/spell?modifier=${modifier}&${shared}`).odds.success;
    expect(open(`d20/party?name=&score=${modifier}&${shared}`).odds.average, `${modifier}`).toBe(alone);
  }
});

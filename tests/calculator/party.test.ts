import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inputsOf, type Calculator } from '~/calculator/calculator.ts';
import type { Values } from '~/calculator/inputs/fields.ts';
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
  const rows = open('d100/party?score=49').report.blocks.find((block) => block.kind === 'rows')?.rows;
  expect(rows?.map(({ title, figure }) => `${title}: ${figure}`)).toEqual([
    'Difficulty +15: 65%',
    'Difficulty +10: 60%',
    'Difficulty +5: 55%',
  ]);
});

test('the heat map has a column for each member, and one line for settings with the same chances', () => {
  const table = open(PAIR).report.blocks.find((block) => block.kind === 'table');
  expect(table?.head).toEqual(['Difficulty', 'Average member', 'Ada', 'Member 2']);
  const lines = table?.rows.map((row) => row.map(cellText).join(' | '));
  expect(lines).toContain('+0 | 37.5% | 50% | 25%');
  expect(lines?.at(-1)).toBe('−50 to −60 | 1% | 1% | 1%');
});

test('rolling for everyone says who passed', () => {
  expect(open(PAIR).roll(50, 24)).toMatchObject({ look: { name: '1 of 2 passed' }, why: 'Passed: Member 2.' });
});

test.each([
  ['d100/party', 'difficulty', range(-60, 60, 5)],
  ['night-haunted/party', 'target', range(2, 20).reverse()],
  ['d20/party', 'dc', range(0, 60).reverse()],
])('%s suggests what trying every %s from the hardest would find', (id, key, hardestFirst) => {
  const planner = calculators[id] as Calculator;
  const agrees = (values: Values): void => {
    const enough = (setting: number): boolean =>
      (planner.odds({ ...values, [key]: setting })[`${values.aim}`] as Fraction).atLeast(
        new Fraction(Number(values.want), 100),
      );
    expect(planner.odds(values).suggested).toBe(hardestFirst.find(enough) ?? 'none');
  };
  fc.assert(fc.property(valuesOf(inputsOf(planner)), agrees), { seed: SEED, numRuns: 40 });
});

test('a d20 member’s chance is the spell calculator’s, at every distance from the DC', () => {
  for (let modifier = -10; modifier <= 40; modifier++) {
    const shared = 'dc=30&critical=2&automatic=except-critical';
    const alone = open(`d20/spell?modifier=${modifier}&${shared}`).odds.success;
    expect(open(`d20/party?name=&score=${modifier}&${shared}`).odds.average, `${modifier}`).toBe(alone);
  }
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Calculator } from '../../src/calculator/calculator.ts';
import type { RollPattern } from '../../src/calculator/inputs/roll-pattern.ts';
import { oddsOf } from '../../src/search/odds.ts';
import { rollsIn } from '../../src/search/rolls.ts';
import { calculators } from '../calculators.ts';

const declared = import.meta.glob<RollPattern[]>('../../src/games/*/roll-query.ts', { eager: true, import: 'default' });
const patterns = Object.fromEntries(Object.entries(declared).map(([path, own]) => [path.split('/')[4], own]));
const FUZZ = { seed: 20_100, numRuns: Number(process.env.FUZZ_RUNS ?? 500) };
const NO_TIME_LIMIT = 0;

const links = (query: string): string[] =>
  rollsIn(query, patterns).map(
    ({ game, calculator, entries }) => `${game}/${calculator}?${new URLSearchParams(entries)}`,
  );

const answers = (query: string): string[] =>
  rollsIn(query, patterns).map((roll) => {
    const odds = oddsOf(calculators[`${roll.game}/${roll.calculator}`] as Calculator, roll).line;
    return 'problem' in odds ? odds.problem : odds.figure;
  });

test.each([
  ['d100 42', 'd100/check?rating=42'],
  ['roll 1D100 under 42 −10', 'd100/check?rating=42&difficulty=-10'],
  ['42vs35', 'd100/opposed?aggressor=42&defender=35'],
  ['+7 dc 15', 'd20/spell?modifier=7&dc=15'],
  ['What are the odds of 1d20 + 7 against DC 15?', 'd20/spell?modifier=7&dc=15'],
  ['DC15 with -2', 'd20/spell?dc=15&modifier=-2'],
  ['d20 vs 15', 'd20/spell?modifier=0&dc=15'],
  ['+3 v +6', 'd20/opposed?first=3&second=6'],
  ['2d6+3 vs 9', 'night-haunted/roll?stat=0&modifier=3&target=9'],
  ['2d6 +2 +1 target 9+ deadly', 'night-haunted/roll?stat=2&skill=1&target=9&danger=deadly'],
])('“%s” is a roll', (query, link) => expect(links(query)).toEqual([link]));

test.each(['42', 'd100', '2d6', 'nat 20', 'take 10', 'windows 7', 'dc 15', '3d6 vs 9', '42 vs 35 vs 9'])(
  '“%s” is no roll',
  (query) => expect(links(query)).toEqual([]),
);

test.each([
  ['d100 42', '43%'],
  ['+7 dc 15', '65%'],
  ['2d6+3 vs 9', '72%'],
  ['+7 dc 999', 'DC takes a whole number from 0 to 60, not “999”.'],
  ['+7 dc 15.5', 'DC takes a whole number from 0 to 60, not “15.5”.'],
])('“%s” gives %s', (query, answer) => expect(answers(query)).toEqual([answer]));

test('a roll’s odds go by those of the table’s rulings that its calculator has, and say so', () => {
  const [roll] = rollsIn('+15 dc 15', patterns);
  expect(oddsOf(calculators['d20/spell'], roll, 'automatic=except-critical&duel-tie=dice&miscast=bad')).toEqual({
    query: 'modifier=15&dc=15&automatic=except-critical',
    line: { answer: 'You need 2 or more', figure: '95%', detail: 'With your table’s rulings: d20 + 15 against DC 15' },
  });
});

test('every pattern names a calculator and its fields, and every example has odds', () => {
  for (const [game, own] of Object.entries<RollPattern[]>(patterns)) {
    for (const { calculator, shape, fixed, example } of own) {
      const named = [...Array.from(shape.matchAll(/<[+=]?(\w+)/g), ([, field]) => field), ...Object.keys(fixed ?? {})];
      expect(Object.keys(calculators[`${game}/${calculator}`]?.fields ?? {})).toEqual(expect.arrayContaining(named));
      if (example) expect(answers(example).join()).toMatch(/%$/);
    }
  }
});

const gap = fc.constantFrom('', ' ', '  ', '\u00a0');
const number = fc.oneof(fc.integer({ min: -70, max: 260 }), fc.double(), fc.bigInt()).map(String);
const word = fc.constantFrom(...'d100 d20 1d20 2d6 vs v dc tn under deadly + - − % . __proto__'.split(' '));
const soup = fc.array(fc.tuple(fc.oneof(word, number), gap), { maxLength: 6 }).map((parts) => parts.flat().join(''));
const nearRoll = fc
  .tuple(fc.constantFrom('', 'd100 ', 'd20+', '2d6+', '+'), number, fc.constantFrom(' vs ', ' dc ', ' +'), number)
  .map((parts) => parts.join(''));

test(
  'any query gives no roll, a chance, or a message that names a field',
  () => {
    const query = fc.oneof(soup, nearRoll, fc.string({ unit: 'binary', maxLength: 200 }));
    const holds = (text: string): void => {
      for (const answer of answers(text))
        expect(answer).toMatch(/^[<>]?\d+(\.\d\d?)?%$|^[\w’ ]+ takes .+, not “.+”\.$/);
    };
    fc.assert(fc.property(query, holds), FUZZ);
  },
  NO_TIME_LIMIT,
);

test(
  'however 2d6 is spaced, its odds are those of counting the 36 throws',
  () => {
    const throws = Array.from({ length: 36 }, (_, at) => Math.floor(at / 6) + (at % 6) + 2);
    const gaps = fc.tuple(gap, gap, gap, gap);
    const holds = (bonus: number, target: number, [a, b, c, d]: string[]): void => {
      const [answer] = answers(`2d6${a}${bonus < 0 ? '−' : '+'}${b}${Math.abs(bonus)}${c}vs${d}${target}`);
      const hits = throws.filter((total) => total + bonus >= target).length;
      if (bonus < -6 || bonus > 12 || target < 2 || target > 20) expect(answer).toContain('takes a whole number from');
      else expect(answer).toBe(`${Math.round(hits / 0.36)}%`);
    };
    fc.assert(fc.property(fc.integer({ min: -8, max: 14 }), fc.nat(22), gaps, holds), FUZZ);
  },
  NO_TIME_LIMIT,
);

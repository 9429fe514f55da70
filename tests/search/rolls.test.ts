import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Calculator } from '../../src/calculator/calculator.ts';
import type { RollQueries } from '../../src/calculator/inputs/typed-roll.ts';
import { oddsOf } from '../../src/search/odds.ts';
import { placeOfRolls } from '../../src/search/roll-signs.ts';
import { rollsIn } from '../../src/search/rolls.ts';
import { calculators } from '../calculators.ts';

const declared = import.meta.glob<RollQueries>('../../src/games/*/roll-query.ts', { eager: true, import: 'default' });
const queries = Object.fromEntries(Object.entries(declared).map(([path, own]) => [path.split('/')[4], own]));
const FUZZ = { seed: 20_100, numRuns: Number(process.env.FUZZ_RUNS ?? 500) };
const NO_TIME_LIMIT = 0;

const plainRolls = (query: string): string[] => rollsIn(query, queries).plain.map(({ roll }) => roll);

const links = (query: string, current?: string): string[] =>
  rollsIn(query, queries, { current }).games.map(
    ({ game, calculator, entries }) => `${game}/${calculator}?${new URLSearchParams(entries)}`,
  );

const answers = (query: string): string[] =>
  rollsIn(query, queries).games.map((roll) => {
    const odds = oddsOf(calculators[`${roll.game}/${roll.calculator}`] as Calculator, roll).line;
    return 'problem' in odds ? odds.problem : odds.figure;
  });

test.each([
  ['d100 42', 'd100/check?rating=42'],
  ['roll 1D100 under 42 −10', 'd100/check?rating=42&difficulty=-10'],
  ['42vs35', 'd100/opposed?aggressor=42&defender=35'],
  ['+7 dc 15', 'd20/spell?modifier=7&dc=15'],
  ['What are the odds of 1d20 + 7 against DC 15?', 'd20/spell?modifier=7&dc=15'],
  ['DC15 with -2', 'd20/spell?modifier=-2&dc=15'],
  ['d20 vs 15', 'd20/spell?modifier=0&dc=15'],
  ['+3 v +6', 'd20/opposed?first=3&second=6'],
  ['2d6+3 vs 9', 'night-haunted/roll?stat=0&modifier=3&target=9'],
  ['2d6 +2 +1 target 9+ deadly', 'night-haunted/roll?stat=2&skill=1&target=9&danger=deadly'],
  ['1d100<=42', 'd100/check?rating=42'],
  ['d% 42', 'd100/check?rating=42'],
  ['under 42', 'd100/check?rating=42'],
  ['42% on a d100', 'd100/check?rating=42'],
  ['42 d100', 'd100/check?rating=42'],
  ['42% d100', 'd100/check?rating=42'],
  ['42 -10 d100', 'd100/check?rating=42&difficulty=-10'],
  ['under 42 on a d100', 'd100/check?rating=42'],
  ['at least 15 on a d20', 'd20/spell?modifier=0&dc=15'],
  ['2d6 7+', 'night-haunted/roll?stat=0&target=7'],
  ['odds of 9 or more on 2d6+1', 'night-haunted/roll?stat=0&modifier=1&target=9'],
  ['opposed d100 42 vs 35', 'd100/opposed?aggressor=42&defender=35'],
  ['3+2d6 vs 9', 'night-haunted/roll?stat=0&modifier=3&target=9'],
  ['2W6 + 3 ≥ 9', 'night-haunted/roll?stat=0&modifier=3&target=9'],
  ['2d6+3', 'night-haunted/roll?stat=0&modifier=3'],
  ['+2 tn 9', 'night-haunted/roll?stat=0&modifier=2&target=9'],
  ['/roll 1d20+7 vs 15', 'd20/spell?modifier=7&dc=15'],
  ['[[d20+5+2]] >= 15 # wand', 'd20/spell?modifier=7&dc=15'],
  ['7 dc 15', 'd20/spell?modifier=7&dc=15'],
  ['d20 dc 15 +7', 'd20/spell?modifier=7&dc=15'],
  ['d20+3 vs d20+6', 'd20/opposed?first=3&second=6'],
])('“%s” is a game’s roll', (query, link) => {
  expect(links(query)).toEqual([link]);
  expect(placeOfRolls(query)).toBe('first');
});

test.each([
  ['3d6', '3d6'],
  ['odds of 4d6, drop the lowest?', '4d6 drop lowest'],
  ['2d10+5', '2d10+5'],
  ['1d100>=42', '1d100>=42'],
  ['1d100+10 vs 42', '1d100+10 vs 42'],
  ['d20+5 with advantage vs 15', 'd20+5 advantage vs 15'],
  ['d20 adv', 'd20 adv'],
  ['d6!', 'd6!'],
  ['3d6 at least 12', '3d6 >= 12'],
  ['2d6-d4 vs 5', '2d6-d4 vs 5'],
  ['4d6r1', '4d6r1'],
  ['6#4d6kh3', '6#4d6kh3'],
  ['odds of 7 on 2d6', '2d6 = 7'],
  ['10 on 3d6+2', '3d6+2 = 10'],
  ['at least 42 on a d100', 'd100 >= 42'],
  ['at most 5 on a d20', 'd20 <= 5'],
  ['12+ on 3d6', '3d6 >= 12'],
  ['3d6 more than 12', '3d6 > 12'],
  ['d20+5 vs AC 15', 'd20+5 vs 15'],
  ['average of 3d6', '3d6'],
  ['2d10+5 damage', '2d10+5'],
  ['2d6+3 fire damage', '2d6+3'],
  ['best 3 of 4d6', '4d6kh3'],
  ['4 d6', '4 d6'],
  ['3d6 vs 12 or more', '3d6 vs 12'],
  ['4d6 keep highest 3+', '4d6 keep highest 3+'],
])('“%s” has only plain odds', (query, plain) => {
  expect([links(query), plainRolls(query)]).toEqual([[], [plain]]);
  expect(placeOfRolls(query)).toBe('first');
});

test.each([
  ['2d6+3 vs 9 deadly', ['2d6+3 vs 9']],
  ['d100 42 -10', ['d100 <= 32']],
  ['d100 vs 42', ['d100 <= 42']],
  ['42% d100', ['d100 <= 42']],
  ['4 d100', ['d100 <= 4', '4 d100']],
  ['2d6 under 7', ['2d6 < 7', '2d6 <= 7']],
  ['2d6 over 7', ['2d6 > 7', '2d6 >= 7']],
  ['+7 dc 15', []],
  ['3d6 sickles', []],
  ['d20 opposed', []],
  ['natural 20 on a d20', []],
  ['5 with 2d6 vs 9', ['5 with 2d6 vs 9']],
])('the plain rolls in “%s” are %j', (query, plain) => expect(plainRolls(query)).toEqual(plain));

test.each([
  ['night-haunted', '+2 vs 9', ['d20/spell?modifier=2&dc=9', 'night-haunted/roll?stat=0&modifier=2&target=9']],
  ['night-haunted', '+3 vs +6', ['d20/opposed?first=3&second=6']],
  ['d20', '7 vs 15', ['d100/opposed?aggressor=7&defender=15', 'd20/spell?modifier=7&dc=15']],
  ['d20', '42 vs 35', ['d100/opposed?aggressor=42&defender=35']],
])('inside %s, “%s” needs no dice', (game, query, all) => expect(links(query, game)).toEqual(all));

test('with the d100 game filtered out, “vs” is at least', () => {
  expect(rollsIn('d100 vs 42', queries, { only: 'd20' })).toMatchObject({ games: [], plain: [{ roll: 'd100 vs 42' }] });
});

test.each([
  ['d20', 'last'],
  ['d20 divination', 'last'],
  ['advantage', 'last'],
  ['disarm', undefined],
  ['take 10', undefined],
  ['crystal', undefined],
])('the odds of “%s” come %s', (query, place) => expect(placeOfRolls(query)).toBe(place));

test.each(['42', 'd100', '2d6', 'nat 20', 'take 10', 'windows 7', 'dc 15', '3d6 vs 9', '42 vs 35 vs 9'])(
  '“%s” is no game’s roll',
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
  const [roll] = rollsIn('+15 dc 15', queries).games;
  expect(oddsOf(calculators['d20/spell'], roll, 'automatic=except-critical&duel-tie=dice&miscast=bad')).toEqual({
    query: 'modifier=15&dc=15&automatic=except-critical',
    line: { answer: 'You need 2 or more', figure: '95%', detail: 'With your table’s rulings: d20 + 15 against DC 15' },
  });
});

test('every example has odds', () => {
  for (const example of Object.values<RollQueries>(queries).flatMap(({ examples }) => examples)) {
    expect(answers(example).join()).toMatch(/%$/);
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

import { expect, test } from 'vitest';
import { filled } from '~/build/braces.ts';
import { d } from '~/dice/die.ts';
import { Fraction } from '~/dice/fraction.ts';

const CONSTANTS = {
  ONE: 1,
  ZERO: 0,
  WANDS: { borrowed: -4, 'extra-time': 2 },
  TARGETS: { low: 6, high: 10 },
  STATS: [1, 0, -1],
  RANKS: ['Novice', 'Auror'],
  DICE: d(10, 2),
  CHANCE: new Fraction(2, 3),
};
const fill = (text: string): string => filled(text, CONSTANTS, () => 'rule.mdx:7');

test.each([
  ['{ONE} and { ONE }', '1 and 1'],
  ['{WANDS.borrowed}', '−4'],
  ['{+WANDS.extra-time}, {+ZERO}', '+2, +0'],
  ['{ZERO as 00}, {TARGETS.high as 00}', '00, 10'],
  ['{ONE as die/dice}', '1 die'],
  ['{TARGETS.low as\nfull round/full rounds}', '6 full rounds'],
  ['{TARGETS}', '6–10'],
  ['{DICE}', '2d10'],
  ['{CHANCE}', '67%'],
  ['{+STATS}', '+1, +0 and −1'],
  ['{RANKS.1} of {RANKS.length}', 'Auror of 2'],
])('%j gives %j', (typed, published) => {
  expect(fill(typed)).toBe(published);
});

test.each(['{1-3}', '{your name}', '{7}', '{}', '{ONE + 1}', '{signed(ONE)}', '{ONE as rounds}', '{+ONE as 00}'])(
  '%s is not a constant',
  (typed) => {
    expect(() => fill(typed)).toThrow(`rule.mdx:7: “${typed}” does not name a constant. Braces hold only NAME`);
  },
);

test.each([
  ['{ONE', 'This “{” has no partner'],
  ['{{ONE}}', 'This “{” has no partner'],
  ['ONE}', 'This “}” has no partner'],
  ['{one}', '“one” is unknown. Use one of: ONE, ZERO,'],
  ['{ONE-1}', '“ONE-1” is unknown'],
  ['{constructor}', '“constructor” is unknown'],
  ['{WANDS.lost}', '“lost” is unknown. Use one of: borrowed, extra-time.'],
  ['{ONE.low}', '“low” is unknown. Delete “.low”.'],
  ['{WANDS}', 'has several parts. Name one after a dot. Use one of: borrowed, extra-time.'],
  ['{+RANKS.0}', 'is not a number. Give its name alone.'],
])('%s stops the build', (typed, message) => {
  expect(() => fill(typed)).toThrow(message);
});

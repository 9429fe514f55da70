import { expect, test } from 'vitest';
import { chain } from '~/dice/chain.ts';
import { d } from '~/dice/die.ts';
import { showing } from '~/dice/showing.ts';
import { chance, enumerate, paired, totals } from '~/dice/distribution.ts';

test('2d6 falls in the familiar triangle', () => {
  expect(totals(d(6, 2)).map(({ weight }) => Number(weight))).toEqual([1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]);
});

test('weights stay exact past what a double can hold', () => {
  // One way to throw all ones, and 30 to throw a single two.
  expect(`${chance(totals(d(6, 30)), (total) => total <= 31)}`).toBe(`31/${6n ** 30n}`);
});

test('a die that only some falls call for is weighed in', () => {
  const falls = enumerate((dice) => (dice(d(6)) === 6 ? dice(d(4)) : 0));
  expect([0, 4].map((result) => `${chance(falls, (value) => value === result)}`)).toEqual(['5/6', '1/24']);
});

test('a mechanic that throws nothing is certain', () => {
  expect(enumerate(() => 'done')).toEqual([{ value: 'done', weight: 1n }]);
});

test('one d6 beats another 15 times in 36', () => {
  const beats = paired(totals(d(6)), totals(d(6)), (a, b) => a > b);
  expect(`${chance(beats, Boolean)}`).toBe('5/12');
});

test('a chain follows steps that use different dice', () => {
  // Leave the first state on a coin's toss, and the second on a 3 on a d3.
  const moves = [
    enumerate((dice) => dice(d(2)) - 1),
    enumerate((dice) => (dice(d(3)) === 3 ? 2 : 1)),
    enumerate(() => 2),
  ];
  const run = chain(moves, 0);
  expect([0, 1, 2].map((state) => `${run(2, state)}`)).toEqual(['1/4', '7/12', '1/6']);
  expect(() => run(3, 7)).toThrow('no state 7');
});

test('chosen dice must be possible, and enough', () => {
  expect(() => showing(13)(d(6, 2))).toThrow('2d6 takes a whole number from 2 to 12, not 13.');
  expect(() => showing(1.5)(d(6))).toThrow('not 1.5');
  expect(() => showing()(d(20))).toThrow('needs another die: d20');
});

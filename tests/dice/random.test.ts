import { expect, onTestFinished, test, vi } from 'vitest';
import { d } from '~/dice/die.ts';
import { diceFrom } from '~/dice/given-random.ts';
import { randomDice, type Random } from '~/dice/random.ts';

function drawing(...draws: number[]): Random {
  return () => (draws.shift() ?? NaN) / 2 ** 32;
}

test.each([6, 8, 10, 20, 100])('each face of a d%i has the same number of 32-bit draws', (sides) => {
  const share = Number(2n ** 32n / BigInt(sides));
  for (let face = 1; face <= sides; face++) {
    const dice = randomDice(drawing((face - 1) * share, face * share - 1));
    expect([dice(d(sides)), dice(d(sides))]).toEqual([face, face]);
  }
});

test('the 96 draws left over from a d100 are thrown away', () => {
  expect(randomDice(drawing(4_294_967_200, 4_294_967_295, 0))(d(100))).toBe(1);
});

test('2d6 is two dice, not one of eleven faces', () => {
  expect(randomDice(drawing(0, 2 ** 31))(d(6, 2))).toBe(1 + 4);
});

test('by default the draws come from crypto.getRandomValues', () => {
  const spy = vi.spyOn(crypto, 'getRandomValues').mockReturnValue(Uint32Array.of(2 ** 31));
  onTestFinished(() => spy.mockRestore());
  expect(randomDice()(d(20))).toBe(11);
});

test.each([1, -0.1, NaN])('a source that gives %d is refused', (draw) => {
  expect(() => diceFrom(() => draw)(d(6))).toThrow('from 0 up to but not 1');
});

test.each([1, 100])('a source that is stuck is refused for %d dice, and does not hang', (count) => {
  expect(() => diceFrom(() => 1 - 2 ** -32)({ ...d(6), count })).toThrow('stuck');
});

import { expect, test } from 'vitest';
import { odds, roll } from '../../src/dice/index.ts';
import { seededRandom } from './seeded.ts';

const THROWS = 3_000;

/** Six-sided dice that show these faces. */
const showing =
  (...faces: number[]) =>
  () =>
    ((faces.shift() as number) - 0.5) / 6;

test('it says which dice were kept', () => {
  const { total, against, success, pools } = roll('4d6kh3 + 1 >= 15', showing(3, 1, 6, 5));
  expect([total, against, success]).toEqual([15, 15, true]);
  expect(pools[0].dice.map(({ value, kept }) => [value, kept])).toEqual([
    [3, true],
    [1, false],
    [6, true],
    [5, true],
  ]);
});

test('a die is re-rolled once, explodes, and stops after nine explosions', () => {
  expect(roll('d6ro1', showing(1, 1)).pools[0].dice).toEqual([{ faces: [1], rerolled: [1], value: 1, kept: true }]);
  expect(roll('d6ro1!', showing(1, 6, 2)).pools[0].dice[0]).toMatchObject({ faces: [6, 2], value: 8 });
  expect(roll('d6!', () => 0.99).total).toBe(60);
});

test('a face that is re-rolled until it is gone may come up again', () => {
  expect(roll('d6rr1', showing(1, 1, 4)).pools[0].dice[0]).toMatchObject({ rerolled: [1, 1], value: 4 });
});

test('a stuck source cannot hold it for ever', () => {
  expect(roll('d1000rr<=999', () => 0).total).toBe(1000);
  expect(() => roll('d3rr2', () => 0.5)).toThrow('stuck on 2');
});

test.each([
  '4d6kh3',
  '5d8dh2',
  '3d6ro<=2',
  '2d6rr3',
  '2d8rr>5',
  '2d4!',
  '3d4ro1!!kl2',
  '6d6!!cs>=7',
  '3dF!',
  '(d6-4)/2*d4',
  'd20-1 dis',
])('%s falls as its odds say', (text) => {
  const random = seededRandom(2_010);
  const thrown = Array.from({ length: THROWS }, () => roll(text, random).total);
  const { totals } = odds(text);
  expect(thrown.filter((total) => !totals.has(total))).toEqual([]);
  // Kolmogorov and Smirnov's bound, which fair dice pass 999 times in 1,000.
  let expected = 0;
  for (const [total, chance] of totals) {
    expected += chance.toNumber();
    const seen = thrown.filter((each) => each <= total).length / THROWS;
    expect(Math.abs(seen - expected)).toBeLessThan(1.95 / Math.sqrt(THROWS));
  }
});

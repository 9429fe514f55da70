import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Fraction, odds } from '../../src/dice/index.ts';
import { comparison, expression, pairs, pool, weightOf, type Sample } from './brute-force.ts';
import cases from './dice-cases.json';

const seeded = (runs: number) => ({ seed: 4_630, numRuns: Number(process.env.FUZZ_RUNS ?? runs) });
const NO_TIME_LIMIT = 0;
const parts = ({ numerator, denominator }: Fraction) => [numerator, denominator];

test.each(cases)('$roll has the independently worked odds', ({ roll, results }) => {
  const { mean, min, max, chance } = odds(roll);
  expect({ mean: `${mean}`, min: `${min}`, max: `${max}`, chance: chance?.toString() }).toEqual(results);
});

function agrees({ text, weights }: Sample): void {
  let expected;
  try {
    expected = weights();
  } catch (error) {
    return void expect(() => odds(text)).toThrow((error as Error).message);
  }
  const all = weightOf(expected);
  const rising = [...expected].sort(([a], [b]) => a - b);
  expect([...odds(text).totals].map(([total, chance]) => [total, ...parts(chance)])).toEqual(
    rising.map(([total, weight]) => [total, ...parts(new Fraction(weight, all))]),
  );
}

test('any pool agrees with brute force', () => fc.assert(fc.property(pool, agrees), seeded(150)), NO_TIME_LIMIT);

test('any arithmetic does too', () => fc.assert(fc.property(expression, agrees), seeded(80)), NO_TIME_LIMIT);

test(
  'and so does any comparison',
  () => {
    const property = fc.property(pool, comparison, pool, (left, { text, holds }, right) => {
      const verdicts = pairs(left.weights(), right.weights(), (a, b) => Number(holds(a, b)));
      const { chance } = odds(`${left.text} ${text} ${right.text}`);
      expect(parts(chance as Fraction)).toEqual(parts(new Fraction(verdicts.get(1) ?? 0n, weightOf(verdicts))));
    });
    fc.assert(property, seeded(40));
  },
  NO_TIME_LIMIT,
);

test.each([
  ['20d10 + 30d10', '50d10'],
  ['12d20 - 9d20', '21d20 - 189'],
  ['6d6! + 6d6!', '12d6!'],
  ['9d8ro1 + 11d8ro1', '20d8ro1'],
])('large sums by different paths agree: %s is %s', (one, other) => {
  expect([...odds(one).totals].join()).toBe([...odds(other).totals].join());
});

test('the spread of n dice with s sides is the root of n(s² − 1)/12', () => {
  expect(odds('3d6').spread).toBeCloseTo(Math.sqrt((3 * 35) / 12), 12);
  expect(odds('200d50').spread).toBeCloseTo(Math.sqrt((200 * 2499) / 12), 9);
});

test('a chance of hundreds of digits can still be drawn', () => {
  const { chance } = odds('401d6 > 1403');
  expect(chance?.toString()).toBe('1/2');
  expect(odds('400d6 > 1400').chance?.toNumber()).toBeCloseTo(0.494, 3);
});

test('a divisor may step over 0', () => {
  expect([...odds('4/(2*d2-3)').totals].join(' ')).toBe('-4,1/2 4,1/2');
});

test('a hundred dice of a thousand sides are within the limits', () => {
  const { mean, totals } = odds('100d1000');
  expect([`${mean}`, totals.size, `${totals.get(101)}`]).toEqual(['50050', 99_901, `1/1${'0'.repeat(298)}`]);
}, 30_000);

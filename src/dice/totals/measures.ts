import { totalWeight } from '../distribution.ts';
import type { Fraction } from '../fraction.ts';
import type { Relation } from '../notation/tree.ts';
import { Ratio } from '../ratio.ts';
import type { Totals } from './series.ts';

/** Takes the greatest power of `base` out of a number that is not 0, by squaring the base. */
function split(number: bigint, base: bigint): { power: bigint; rest: bigint } {
  if (number % base !== 0n) return { power: 1n, rest: number };
  const { power, rest } = split(number / base, base * base);
  return rest % base === 0n ? { power: power * base * base, rest: rest / base } : { power: power * base, rest };
}

/**
 * Makes fractions of a total weight. Its only primes are those of the dice's sides, so trying each of them is far
 * quicker than Euclid's algorithm.
 */
export function outOf(total: bigint): (weight: bigint) => Fraction {
  const factors: { prime: bigint; most: bigint }[] = [];
  for (let [left, prime] = [total, 2n]; left > 1n; prime++) {
    const { power, rest } = split(left, prime);
    if (power > 1n) factors.push({ prime, most: power });
    left = rest;
  }
  function greatestDivisor(weight: bigint): bigint {
    if (weight === 0n) return total;
    return factors.reduce((divisor, { prime, most }) => {
      // The lowest bit that is set is the power of 2, with no dividing.
      const power = prime === 2n ? weight & -weight : split(weight, prime).power;
      return divisor * (power < most ? power : most);
    }, 1n);
  }
  return (weight) => new Ratio(weight, total, greatestDivisor);
}

export function meanAndSpread(totals: Totals): { mean: Fraction; spread: number } {
  let [all, sum, squares] = [0n, 0n, 0n];
  for (const { value, weight } of totals) {
    const moment = BigInt(value) * weight;
    all += weight;
    sum += moment;
    squares += BigInt(value) * moment;
  }
  return { mean: outOf(all)(sum), spread: Math.sqrt(outOf(all * all)(squares * all - sum * sum).toNumber()) };
}

/** The chances of one roll's total standing in each relation to another's, from one pass along both. */
export function compared(left: Totals, right: Totals): (relation: Relation) => Fraction {
  let [more, equal, passed, at] = [0n, 0n, 0n, 0];
  for (const { value, weight } of left) {
    let other = right[at];
    for (; other && other.value < value; other = right[++at]) passed += other.weight;
    more += weight * passed;
    if (other?.value === value) equal += weight * other.weight;
  }
  const all = totalWeight(left) * totalWeight(right);
  const ways = { '>': more, '>=': more + equal, '=': equal, '<=': all - more, '<': all - more - equal };
  return (relation) => outOf(all)(ways[relation]);
}

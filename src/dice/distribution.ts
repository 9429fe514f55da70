import type { Dice, Die } from './die.ts';
import { Fraction } from './fraction.ts';
import { range } from './range.ts';

export interface Weighted<T> {
  readonly value: T;
  readonly weight: number;
}

/** Everything that can happen, with whole-number weights. */
export type Distribution<T> = readonly Weighted<T>[];

export function totalWeight(distribution: Distribution<unknown>): number {
  return distribution.reduce((total, { weight }) => total + weight, 0);
}

/** Maps each outcome, merging those that become equal. */
export function grouped<T, U>(distribution: Distribution<T>, key: (value: T) => U): Distribution<U> {
  const weights = new Map<U, number>();
  for (const { value, weight } of distribution) {
    const group = key(value);
    weights.set(group, (weights.get(group) ?? 0) + weight);
  }
  return Array.from(weights, ([value, weight]) => ({ value, weight }));
}

/** Every pairing of two independent rolls, merged by what `judge` makes of it. */
export function paired<A, B, U>(
  first: Distribution<A>,
  second: Distribution<B>,
  judge: (a: A, b: B) => U,
): Distribution<U> {
  const merged = new Map<U, { value: U; weight: number }>();
  let last: { value: U; weight: number } | undefined;
  for (const a of first) {
    for (const b of second) {
      const value = judge(a.value, b.value);
      // Neighbouring pairs mostly agree, which spares most of the look-ups.
      if (last === undefined || last.value !== value) {
        last = merged.get(value) ?? { value, weight: 0 };
        merged.set(value, last);
      }
      last.weight += a.weight * b.weight;
    }
  }
  return [...merged.values()];
}

const knownTotals = new WeakMap<Die, Distribution<number>>();

export function totals(die: Die): Distribution<number> {
  const known = knownTotals.get(die);
  if (known) return known;
  const { count, low, high } = die;
  const one = range(low, high).map((value) => ({ value, weight: 1 }));
  let all: Distribution<number> = one;
  for (let thrown = 1; thrown < count; thrown++) all = paired(all, one, (a, b) => a + b);
  knownTotals.set(die, all);
  return all;
}

/** Plays a mechanic once for every way that its dice can fall, including dice that only some falls call for. */
export function enumerate<T>(play: (dice: Dice) => T): Distribution<T> {
  const path: { faces: Distribution<number>; outOf: number; at: number }[] = [];
  const falls: { value: T; ways: number; outOf: number }[] = [];
  let [depth, ways, outOf, common] = [0, 1, 1, 1];
  const dice: Dice = (die) => {
    const thrown = (path[depth++] ??= { faces: totals(die), outOf: (die.high - die.low + 1) ** die.count, at: 0 });
    const face = thrown.faces[thrown.at] as Weighted<number>;
    ways *= face.weight;
    outOf *= thrown.outOf;
    return face.value;
  };
  do {
    depth = 0;
    ways = outOf = 1;
    falls.push({ value: play(dice), ways, outOf });
    if (common % outOf !== 0) common *= Number(new Fraction(common, outOf).denominator);
    // Turn the last die to its next face, like an odometer.
    for (let last = path.at(-1); last && ++last.at === last.faces.length; last = path.at(-1)) path.pop();
  } while (path.length > 0);
  return falls.map((fall) => ({ value: fall.value, weight: fall.ways * (common / fall.outOf) }));
}

export function chance<T>(distribution: Distribution<T>, happens: (value: T) => boolean): Fraction {
  const ways = distribution.reduce((total, { value, weight }) => (happens(value) ? total + weight : total), 0);
  return new Fraction(ways, totalWeight(distribution));
}

/** The chance of each named outcome, in the order of `names`. */
export function chances<K extends string>(distribution: Distribution<K>, names: readonly K[]): Record<K, Fraction> {
  const entries = names.map((name) => [name, chance(distribution, (value) => value === name)]);
  return Object.fromEntries(entries) as Record<K, Fraction>;
}

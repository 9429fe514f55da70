import type { Dice, Die } from './die.ts';
import { Fraction } from './fraction.ts';
import { range } from './range.ts';

export interface Weighted<T> {
  readonly value: T;
  readonly weight: bigint;
}

/** Everything that can happen, with whole-number weights. */
export type Distribution<T> = readonly Weighted<T>[];

export function totalWeight(distribution: Distribution<unknown>): bigint {
  return distribution.reduce((total, { weight }) => total + weight, 0n);
}

/** The least number that all of these divide. */
export function commonMultiple(numbers: readonly bigint[]): bigint {
  return [...new Set(numbers)].reduce((multiple, next) => multiple * new Fraction(multiple, next).denominator, 1n);
}

/** Maps each outcome, merging those that become equal. */
export function grouped<T, U>(distribution: Distribution<T>, key: (value: T) => U): Distribution<U> {
  const merged = new Map<U, { value: U; weight: bigint }>();
  let last: { value: U; weight: bigint } | undefined;
  for (const each of distribution) {
    const value = key(each.value);
    // Neighbours mostly agree, which spares most of the look-ups.
    if (last === undefined || last.value !== value) {
      last = merged.get(value) ?? { value, weight: 0n };
      merged.set(value, last);
    }
    last.weight += each.weight;
  }
  return [...merged.values()];
}

/** Every pairing of two independent rolls, merged by what `judge` makes of it. */
export function paired<A, B, U>(
  first: Distribution<A>,
  second: Distribution<B>,
  judge: (a: A, b: B) => U,
): Distribution<U> {
  const rows = first.flatMap((a) =>
    grouped(second, (b) => judge(a.value, b)).map(({ value, weight }) => ({ value, weight: weight * a.weight })),
  );
  return grouped(rows, (value) => value);
}

export function totals({ count, low, high }: Die): Distribution<number> {
  const one = range(low, high).map((value) => ({ value, weight: 1n }));
  let all: Distribution<number> = one;
  for (let thrown = 1; thrown < count; thrown++) all = paired(one, all, (a, b) => a + b);
  return all;
}

/** Plays a mechanic once for every way that its dice can fall, including dice that only some falls call for. */
export function enumerate<T>(play: (dice: Dice) => T): Distribution<T> {
  const path: { faces: Distribution<number>; outOf: bigint; at: number }[] = [];
  const falls: { value: T; ways: bigint; outOf: bigint }[] = [];
  let [depth, ways, outOf] = [0, 1n, 1n];
  const dice: Dice = (die) => {
    const thrown = (path[depth++] ??= {
      faces: totals(die),
      outOf: BigInt(die.high - die.low + 1) ** BigInt(die.count),
      at: 0,
    });
    const face = thrown.faces[thrown.at] as Weighted<number>;
    ways *= face.weight;
    outOf *= thrown.outOf;
    return face.value;
  };
  do {
    depth = 0;
    ways = outOf = 1n;
    falls.push({ value: play(dice), ways, outOf });
    // Turn the last die to its next face, like an odometer.
    for (let last = path.at(-1); last && ++last.at === last.faces.length; last = path.at(-1)) path.pop();
  } while (path.length > 0);
  const common = commonMultiple(falls.map((fall) => fall.outOf));
  return falls.map((fall) => ({ value: fall.value, weight: fall.ways * (common / fall.outOf) }));
}

export function chance<T>(distribution: Distribution<T>, happens: (value: T) => boolean): Fraction {
  return new Fraction(totalWeight(distribution.filter(({ value }) => happens(value))), totalWeight(distribution));
}

/** The chance of each named outcome, in the order of `names`. */
export function chances<K extends string>(distribution: Distribution<K>, names: readonly K[]): Record<K, Fraction> {
  const merged = grouped(distribution, (value) => value);
  const entries = names.map((name) => [name, chance(merged, (value) => value === name)]);
  return Object.fromEntries(entries) as Record<K, Fraction>;
}

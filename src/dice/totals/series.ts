import type { Distribution, Weighted } from '../distribution.ts';

/** A distribution in rising order, with no weight of 0. Read as a polynomial, each total is a power of x. */
export type Totals = Distribution<number>;

/** A polynomial's coefficients from x⁰ up: the working space of the algorithms here. */
export type Row = bigint[];

export function lowest(totals: Totals): number {
  return (totals[0] as Weighted<number>).value;
}

export function highest(totals: Totals): number {
  return (totals.at(-1) as Weighted<number>).value;
}

export function sorted(totals: Distribution<number>): Totals {
  return totals.filter(({ weight }) => weight !== 0n).sort((a, b) => a.value - b.value);
}

export function shifted(totals: Totals, by: number): Totals {
  return totals.map(({ value, weight }) => ({ value: value + by, weight }));
}

export function negated(totals: Totals): Totals {
  return totals.map(({ value, weight }) => ({ value: 0 - value, weight })).reverse();
}

export function emptyRow(length: number): Row {
  return new Array<bigint>(length).fill(0n);
}

/** `first` is the total that the row starts at. */
export function fromRow(row: Row, first: number): Totals {
  const totals: Weighted<number>[] = [];
  row.forEach((weight, at) => weight !== 0n && totals.push({ value: first + at, weight }));
  return totals;
}

/** Adds `terms × factor × xᵒᶠᶠˢᵉᵗ` to a row, leaving out what falls past its end. */
export function addInto(row: Row, terms: Totals, factor: bigint, offset: number): void {
  for (const { value, weight } of terms) {
    const at = value + offset;
    if (at >= row.length) return;
    row[at] = (row[at] as bigint) + weight * factor;
  }
}

/** The product of two polynomials, and so the sum of two rolls, by every pairing. */
export function product(first: Totals, second: Totals): Totals {
  const low = lowest(first) + lowest(second);
  const row = emptyRow(highest(first) + highest(second) - low + 1);
  for (const { value, weight } of second) addInto(row, first, weight, value - low);
  return fromRow(row, low);
}

/**
 * Times 1 − x: how much each weight differs from the one before. A die's faces mostly weigh the same as their
 * neighbours, so this has few terms however many sides it has. The fast paths all rest on that.
 */
export function differences(totals: Totals): Totals {
  return product(totals, [
    { value: 0, weight: 1n },
    { value: 1, weight: -1n },
  ]);
}

/** Divides by 1 − x in place, which undoes `differences`. */
export function accumulate(row: Row): void {
  for (let at = 1; at < row.length; at++) row[at] = (row[at] as bigint) + (row[at - 1] as bigint);
}

import { figure } from '../format.ts';
import type { Fraction } from '../fraction.ts';
import type { Reading } from '../notation/read.ts';
import { compared, meanAndSpread } from './measures.ts';
import { highest, lowest, type Totals } from './series.ts';

/** All but `chance` are of the roll's left side. */
export interface Summary {
  readonly mean: Fraction;
  /** The standard deviation. It is a square root, so it alone is not exact. */
  readonly spread: number;
  readonly min: number;
  readonly max: number;
  /** That the comparison holds, if there is one. */
  readonly chance?: Fraction;
}

export interface Worked {
  readonly left: Totals;
  readonly summary: Summary;
}

export function workOut({ notation: { comparison }, plan }: Reading): Worked {
  const left = plan.left.run();
  const chance = comparison && plan.right && compared(left, plan.right.run())(comparison.relation);
  return {
    left,
    summary: { ...meanAndSpread(left), min: lowest(left), max: highest(left), ...(chance && { chance }) },
  };
}

/** A mean or a spread, to at most two decimals. A half rounds away from 0. */
export function decimal(value: Fraction | number): string {
  // In floating point 13.825 is a little less, and would round down.
  if (typeof value === 'number') return figure(Math.round(Number((value * 100).toPrecision(15))) / 100);
  const { numerator, denominator } = value;
  const half = numerator < 0n ? -denominator : denominator;
  return figure(Number((numerator * 200n + half) / (denominator * 2n)) / 100);
}

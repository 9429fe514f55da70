import { chain } from '../../../dice/chain.ts';
import { enumerate } from '../../../dice/distribution.ts';
import type { Fraction } from '../../../dice/fraction.ts';
import { range } from '../../../dice/range.ts';
import { roll, TWO_D6 } from './roll.ts';

export function chartLength(wisdom: number, rank: number): number {
  return Math.max(0, wisdom + rank);
}

/** A charted roll stands in for the dice alone, so the subject adds their own modifier. */
export function passes(charted: number, modifier: number, target: number): boolean {
  return roll(charted, { bonus: modifier, target, danger: 'dangerous' }).hit;
}

/** The chance that exactly 0, 1, 2… of a chart's rolls pass. */
export function passOdds(length: number, modifier: number, target: number): Fraction[] {
  const moves = range(0, length).map((passed) =>
    enumerate((dice) => Math.min(length, passed + Number(passes(dice(TWO_D6), modifier, target)))),
  );
  const run = chain(moves, 0, length);
  return range(0, length).map((passed) => run(length, passed));
}

import { chain } from '../../../dice/chain.ts';
import { enumerate } from '../../../dice/distribution.ts';
import type { Fraction } from '../../../dice/fraction.ts';
import { range } from '../../../dice/range.ts';
import { meets, TWO_D6 } from './roll.ts';

export function chartLength(wisdom: number, rank: number): number {
  return Math.max(0, wisdom + rank);
}

/** The chance that exactly 0, 1, 2… of a chart's rolls pass, once the subject adds their own modifier. */
export function passOdds(length: number, modifier: number, target: number): Fraction[] {
  const moves = range(0, length).map((passed) =>
    enumerate((dice) => Math.min(length, passed + Number(meets(dice(TWO_D6), modifier, target)))),
  );
  const run = chain(moves, 0);
  return range(0, length).map((passed) => run(length, passed));
}

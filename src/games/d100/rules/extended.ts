import { chain } from '../../../dice/chain.ts';
import { grouped } from '../../../dice/distribution.ts';
import type { Fraction } from '../../../dice/fraction.ts';
import { range } from '../../../dice/range.ts';
import { everyCheck, type Check, type CheckRulings } from './check.ts';

/** House rule: degrees of success add up, and a failed roll costs only time. */
export function progress({ success, degrees }: Check): number {
  return success ? degrees : 0;
}

/** The chance of having gathered `need` degrees by each roll. */
export function doneBy(score: number, need: number, rulings: CheckRulings): (roll: number) => Fraction {
  const gains = grouped(everyCheck(score, rulings), progress);
  const moves = range(0, need).map((held) => grouped(gains, (gain) => Math.min(need, held + gain)));
  const run = chain(moves, 0);
  return (roll) => run(roll, need);
}

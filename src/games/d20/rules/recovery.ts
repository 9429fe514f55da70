import { chain } from '../../../dice/chain.ts';
import { enumerate } from '../../../dice/distribution.ts';
import { CERTAIN, type Fraction } from '../../../dice/fraction.ts';
import { range } from '../../../dice/range.ts';
import { D20 } from './check.ts';
import { FATIGUE_STEPS, type Fatigue } from './fatigue.ts';

export const RECOVERY_DC = 10;
export const REST_MINUTES = 10;
export const FULL_REST_MINUTES = 60;
export const REST_TIMES = range(REST_MINUTES, FULL_REST_MINUTES, REST_MINUTES);

export function recovers(die: number, constitution: number): boolean {
  return die + constitution >= RECOVERY_DC;
}

/** The chance of being clear of fatigue within so many minutes. */
export function clearWithin(fatigue: Fatigue, constitution: number): (minutes: number) => Fraction {
  const steps = FATIGUE_STEPS.indexOf(fatigue);
  const moves = range(0, steps).map((left) =>
    enumerate((dice) => Math.max(0, left - Number(recovers(dice(D20), constitution)))),
  );
  const run = chain(moves, steps, REST_TIMES.length);
  return (minutes) => (minutes >= FULL_REST_MINUTES ? CERTAIN : run(minutes / REST_MINUTES, 0));
}

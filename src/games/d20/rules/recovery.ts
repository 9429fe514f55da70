import { chain } from '../../../dice/chain.ts';
import { enumerate } from '../../../dice/distribution.ts';
import { CERTAIN, NEVER, type Fraction } from '../../../dice/fraction.ts';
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

/** The chance of being clear of fatigue within so many minutes of a rest that has lasted `rested` already. */
export function clearWithin(fatigue: Fatigue, constitution: number, rested: number = 0): (minutes: number) => Fraction {
  const steps = FATIGUE_STEPS.indexOf(fatigue);
  const moves = range(0, steps).map((left) =>
    enumerate((dice) => Math.max(0, left - Number(recovers(dice(D20), constitution)))),
  );
  const run = chain(moves, steps);
  return (minutes) => {
    if (minutes >= FULL_REST_MINUTES) return CERTAIN;
    return minutes < rested ? NEVER : run((minutes - rested) / REST_MINUTES, 0);
  };
}

import { chain } from '../../../dice/chain.ts';
import { d, type Die } from '../../../dice/die.ts';
import { chance, enumerate, totals } from '../../../dice/distribution.ts';
import type { Fraction } from '../../../dice/fraction.ts';
import { range } from '../../../dice/range.ts';

/** Our copy lists six results and names no die, so the d6 is a ruling. */
export const ENCOUNTER_DIE: Die = d(6);
export const ENCOUNTER_FACES = { encounter: 1, atmosphere: 2, fatigue: 3 } as const;
export const RESPITE_FACES = { low: 4, high: 6 } as const;

export type TurnEvent = keyof typeof ENCOUNTER_FACES | 'respite';

export function turnEvent(die: number): TurnEvent {
  if (die === ENCOUNTER_FACES.encounter) return 'encounter';
  if (die === ENCOUNTER_FACES.atmosphere) return 'atmosphere';
  if (die === ENCOUNTER_FACES.fatigue) return 'fatigue';
  return 'respite';
}

export function noEncounterChance(turns: number): Fraction {
  return chance(totals(ENCOUNTER_DIE), (die) => turnEvent(die) !== 'encounter').power(turns);
}

/** The chance that the die shows Fatigue exactly 0, 1, 2… times. */
export function fatigueOdds(turns: number): Fraction[] {
  const moves = range(0, turns).map((shown) =>
    enumerate((dice) => Math.min(turns, shown + Number(turnEvent(dice(ENCOUNTER_DIE)) === 'fatigue'))),
  );
  const after = chain(moves, 0);
  return range(0, turns).map((shown) => after(turns, shown));
}

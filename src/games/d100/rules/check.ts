import { chance, enumerate, totals, type Distribution } from '../../../dice/distribution.ts';
import type { Fraction } from '../../../dice/fraction.ts';
import type { Rulings } from '../rulings.ts';
import { D100 } from './dice.ts';

export const AUTOMATIC_SUCCESS = D100.low;
export const AUTOMATIC_FAILURE = D100.high;
export const POINTS_PER_DEGREE = 10;

export type CheckRulings = Pick<Rulings, 'degrees' | 'narrow-failure'>;

export interface Check {
  readonly roll: number;
  readonly score: number;
  readonly success: boolean;
  readonly automatic: boolean;
  /** How far the roll fell on its own side of the score. */
  readonly margin: number;
  readonly degrees: number;
}

export function succeeds(roll: number, score: number): boolean {
  if (roll === AUTOMATIC_SUCCESS) return true;
  if (roll === AUTOMATIC_FAILURE) return false;
  return roll <= score;
}

export function check(roll: number, score: number, rulings: CheckRulings): Check {
  const automatic = roll === AUTOMATIC_SUCCESS || roll === AUTOMATIC_FAILURE;
  const success = succeeds(roll, score);
  const margin = Math.max(0, success ? score - roll : roll - score);
  const tens = Math.floor(margin / POINTS_PER_DEGREE);
  const ofSuccess = rulings.degrees === 'one-plus' ? tens + 1 : Math.max(1, tens);
  const ofFailure = Math.max(rulings['narrow-failure'] === 'one' ? 1 : 0, tens);
  return { roll, score, success, automatic, margin, degrees: success ? ofSuccess : ofFailure };
}

/** The chance of success, which no ruling changes. */
export function successChance(score: number): Fraction {
  return chance(totals(D100), (roll) => succeeds(roll, score));
}

export function everyCheck(score: number, rulings: CheckRulings): Distribution<Check> {
  return enumerate((dice) => check(dice(D100), score, rulings));
}

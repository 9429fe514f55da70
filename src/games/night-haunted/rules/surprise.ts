import { d, type Die } from '../../../dice/die.ts';

export const SURPRISE_DIE: Die = d(6);

/** Each monster lists an X-in-6 chance of surprise. */
export function isSurprise(die: number, chanceInSix: number): boolean {
  return die <= chanceInSix;
}

import { d, type Dice, type Die } from '../../../dice/die.ts';
import type { Rulings } from '../rulings.ts';

export const D20: Die = d(20);
export const CRITICAL_SUCCESS = D20.high;
export const REROLL_BONUS = 10;

export interface Check {
  readonly die: number;
  readonly bonus: number;
  /** The second die, after a Critical Success. */
  readonly reroll?: number;
  readonly total: number;
}

/** A die and a bonus, with no re-roll. */
export function plainCheck(die: number, bonus: number): Check {
  return { die, bonus, total: die + bonus };
}

export function rerollTotal(reroll: number, bonus: number): number {
  return reroll + bonus + REROLL_BONUS;
}

/** `whose` starts the dice's labels where more than one character rolls. */
export function rollCheck(dice: Dice, bonus: number, natural20: Rulings['natural-20'], whose?: string): Check {
  const first = plainCheck(dice(D20, whose && `${whose} d20`), bonus);
  if (first.die !== CRITICAL_SUCCESS) return first;
  const reroll = dice(D20, whose ? `${whose} re-roll` : 'Re-roll');
  const second = rerollTotal(reroll, bonus);
  return { die: first.die, bonus, reroll, total: natural20 === 'best' ? Math.max(first.total, second) : second };
}

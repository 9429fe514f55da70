import { d, type Die } from '../../../dice/die.ts';

export const D10: Die = d(10);
export const D100: Die = {
  name: 'd100',
  count: 1,
  low: 0,
  high: 99,
  // It is thrown as two dice, and the tens die shows 4 or 40.
  spell: (typed) => typed.replace(/^\s*(\d)0?[\s,+]+(\d)\s*$/, '$1$2'),
};

export function d5(d10: number): number {
  return Math.ceil(d10 / 2);
}

/** A d100 as its two dice show it: 00 to 99. */
export function asRolled(roll: number): string {
  return `${roll}`.padStart(2, '0');
}

import { chances, paired } from '../../../dice/distribution.ts';
import type { Fraction } from '../../../dice/fraction.ts';
import type { Rulings } from '../rulings.ts';
import { everyCheck, type Check } from './check.ts';

export const WINNERS = ['aggressor', 'defender', 'nobody'] as const;
export type Winner = (typeof WINNERS)[number];
export type TieBreak = 'lone-success' | 'degrees' | 'lower-roll' | 'dead-heat' | 'both-fail';

export interface Opposed {
  readonly winner: Winner | 'reroll';
  readonly decidedBy: TieBreak;
}

export function opposed(aggressor: Check, defender: Check, bothFail: Rulings['both-fail']): Opposed {
  if (aggressor.success !== defender.success) return won(aggressor.success, 'lone-success');
  if (!aggressor.success && bothFail !== 'closer') return { winner: bothFail, decidedBy: 'both-fail' };
  if (aggressor.degrees !== defender.degrees) {
    // More degrees is better in success and worse in failure.
    return won(aggressor.degrees > defender.degrees === aggressor.success, 'degrees');
  }
  if (aggressor.roll !== defender.roll) return won(aggressor.roll < defender.roll, 'lower-roll');
  return won(false, 'dead-heat');
}

function won(byAggressor: boolean, decidedBy: TieBreak): Opposed {
  return { winner: byAggressor ? 'aggressor' : 'defender', decidedBy };
}

export function opposedOdds(aggressor: number, defender: number, rulings: Rulings): Record<Winner, Fraction> {
  const bothFail = rulings['both-fail'];
  const winners = paired(
    everyCheck(aggressor, rulings),
    everyCheck(defender, rulings),
    (attack, defence) => opposed(attack, defence, bothFail).winner,
  );
  // Rolling again until someone wins is the same as leaving those pairs out.
  return chances(
    winners.flatMap(({ value, weight }) => (value === 'reroll' ? [] : [{ value, weight }])),
    WINNERS,
  );
}

import { chances, enumerate, paired, type Distribution } from '../../../dice/distribution.ts';
import type { Fraction } from '../../../dice/fraction.ts';
import type { Rulings } from '../rulings.ts';
import { rollCheck, type Check } from './check.ts';

export type Side = 'first' | 'second';

export function opposed(first: Check, second: Check): Side | 'reroll' {
  const lead = first.total - second.total || first.bonus - second.bonus;
  if (lead === 0) return 'reroll';
  return lead > 0 ? 'first' : 'second';
}

export function opposedOdds(first: number, second: number, natural20: Rulings['natural-20']): Record<Side, Fraction> {
  const every = (bonus: number): Distribution<Check> => enumerate((dice) => rollCheck(dice, bonus, natural20));
  // Rolling again until someone wins is the same as leaving those pairs out.
  const decided = paired(every(first), every(second), opposed).filter(({ value }) => value !== 'reroll');
  const odds = chances(decided, ['first', 'second']);
  return { first: odds.first, second: odds.second };
}

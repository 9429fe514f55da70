import type { Rulings } from '../rulings.ts';
import { madeDeadly, type Stakes } from './danger.ts';
import type { Danger } from './roll.ts';

/** Those in our copy, whose list breaks off. */
export const CONDITIONS = ['Miserable', 'Poison', 'Blind', 'Deaf', 'Befuddled', 'Sickened'] as const;

/** To all of a Deaf character's rolls. */
export const DEAF_PENALTY = -1;

export interface Hindrances {
  readonly deaf: boolean;
  /** The roll is to cast a spoken spell. */
  readonly spoken: boolean;
  readonly befuddled: boolean;
  /** An Injury would hamper the roll. */
  readonly injured: boolean;
}

/** Each thing that makes this roll Deadly, by name. */
export function deadlyCauses({ deaf, spoken, befuddled, injured }: Hindrances): string[] {
  const causes: string[] = [];
  if (deaf && spoken) causes.push('Deaf, casting aloud');
  if (befuddled) causes.push('Befuddled');
  if (injured) causes.push('Injury');
  return causes;
}

/** The Danger that the Referee set, once these causes have each made the roll Deadly. */
export function stakesUnder(danger: Danger, causes: readonly string[], ruling: Rulings['deadly']): Stakes {
  if (ruling === 'worse') return causes.reduce<Stakes>(madeDeadly, danger);
  return causes.length === 0 || danger === 'deadly' ? danger : madeDeadly(danger);
}

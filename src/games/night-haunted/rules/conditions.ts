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

/** Our copy does not say whether causes add up. By our ruling, each makes the roll one step worse. */
export function stakesUnder(danger: Danger, causes: readonly string[]): Stakes {
  return causes.reduce<Stakes>(madeDeadly, danger);
}

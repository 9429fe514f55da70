import type { PlayedRoll } from '../../calculator/rolls/play.ts';
import { keysFrom, recall, remember } from './store.ts';
import { serialise } from './versioned.ts';

export const LOG_LENGTH = 500;

/** Each roll has a key of its own, so that tabs never write over each other's. Oldest first. */
export function loggedKeys(game: string): string[] {
  return keysFrom(`roll:${game}:`);
}

export function logRoll(game: string, roll: PlayedRoll): boolean {
  for (const key of loggedKeys(game).slice(0, 1 - LOG_LENGTH)) remember(key, '');
  return remember(`roll:${game}:${roll.id}`, serialise(roll));
}

export function unlogRoll(game: string, { id }: PlayedRoll): void {
  const key = `roll:${game}:${id}`;
  // A roll that is not there has been cleared, perhaps by another tab, and must not come back with the rest.
  if (recall(key)) remember(key, '');
  else remember(`undone:${key}`, '1');
}

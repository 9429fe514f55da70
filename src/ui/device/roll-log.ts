import { serialise } from '../../calculator/versioned.ts';
import { keysFrom, recall, remember } from './store.ts';

export const LOG_LENGTH = 2000;

/** Each roll has a key of its own, so that tabs never write over each other's. */
export function rollKey(game: string, id: string = ''): string {
  return `roll:${game}:${id}`;
}

export function logRoll(game: string, roll: { readonly id: string }): void {
  remember(rollKey(game, roll.id), serialise(roll));
  for (const key of keysFrom(rollKey(game)).slice(0, -LOG_LENGTH)) remember(key, '');
}

export function unlogRoll(game: string, id: string): void {
  const key = rollKey(game, id);
  // A roll that is not there has been cleared, perhaps by another tab, and must not come back with the rest.
  if (recall(key)) remember(key, '');
  else remember(`undone:${key}`, '1');
}

import type { PlayedRoll } from '../../calculator/rolls/play.ts';
import { keysFrom, remember } from './store.ts';
import { serialise } from './versioned.ts';

export const LOG_LENGTH = 500;

/** Each roll has a key of its own, so that tabs never write over each other's. Oldest first. */
export function loggedKeys(game: string): string[] {
  return keysFrom(`roll:${game}:`);
}

/** Where a key's value waits, in the tab that cleared the log, in case that is undone. */
export function clearedKey(key: string): string {
  return `cleared:${key}`;
}

export function logRoll(game: string, roll: PlayedRoll): boolean {
  for (const key of loggedKeys(game).slice(0, 1 - LOG_LENGTH)) remember(key, '');
  return remember(`roll:${game}:${roll.id}`, serialise(roll));
}

export function unlogRoll(game: string, { id }: PlayedRoll): void {
  const key = `roll:${game}:${id}`;
  remember(key, '');
  remember(clearedKey(key), '', 'sessionStorage');
}

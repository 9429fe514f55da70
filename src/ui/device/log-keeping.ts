import { describeRoll, type PlayedRoll } from '../../calculator/rolls/play.ts';
import { loggedKeys } from './roll-log.ts';
import { keysFrom, recall, remember, type Area } from './store.ts';
import { deserialise } from './versioned.ts';

/** Format version 1 kept a tab's rolls under one key, a line each, newest first. */
const linesKey = (game: string): string => `rolls:${game}`;

/** Where a key's value waits, in the tab that cleared the log, in case that is undone. */
const clearedKey = (key: string): string => `cleared:${key}`;

function lineOf(stored: string): string {
  try {
    return describeRoll(deserialise<PlayedRoll>(stored) as PlayedRoll);
  } catch {
    return 'This roll could not be read.';
  }
}

/** Newest first. */
export function readLog(game: string): string[] {
  const lines = loggedKeys(game).map((key) => lineOf(recall(key)));
  return [...lines.reverse(), ...recall(linesKey(game), 'sessionStorage').split('\n').filter(Boolean)];
}

function clearedKeys(game: string): string[] {
  return [`roll:${game}:`, linesKey(game)].flatMap((start) => keysFrom(clearedKey(start), 'sessionStorage'));
}

function areaOf(game: string, key: string): Area {
  return key === linesKey(game) ? 'sessionStorage' : 'localStorage';
}

export function canUndoClear(game: string): boolean {
  return clearedKeys(game).length > 0;
}

export function clearLog(game: string): void {
  for (const key of [...loggedKeys(game), linesKey(game)]) {
    const value = recall(key, areaOf(game, key));
    if (value) remember(clearedKey(key), value, 'sessionStorage');
    remember(key, '', areaOf(game, key));
  }
}

export function undoClear(game: string): void {
  for (const cleared of clearedKeys(game)) {
    const key = cleared.slice(clearedKey('').length);
    if (!recall(`undone:${key}`)) remember(key, recall(cleared, 'sessionStorage'), areaOf(game, key));
    remember(`undone:${key}`, '');
    remember(cleared, '', 'sessionStorage');
  }
}

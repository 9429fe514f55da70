import * as v from 'valibot';
import { describeRoll, type PlayedRoll } from '../../calculator/rolls/play.ts';
import { deserialise, newId, serialise } from '../../calculator/versioned.ts';
import { inEnglishLine } from '../../party/direction.ts';
import { LOGGED, type Logged } from '../../party/formats.ts';
import { rollKey } from './roll-log.ts';
import { keysFrom, recall, remember } from './store.ts';

/** Where a roll waits, in the tab that cleared the log, in case that is undone. */
export const CLEARED = 'cleared:';

export function loggedAt(key: string): Logged | undefined {
  const roll = deserialise(recall(key));
  return v.is(LOGGED, roll) ? roll : undefined;
}

export function lineOf(roll: Logged | undefined): string {
  if (!roll) return 'This roll could not be read.';
  if (!('title' in roll)) return roll.line;
  const { why, ...played }: PlayedRoll = roll as Logged & PlayedRoll;
  const shares = typeof why === 'string' ? why : why.map((share) => ({ ...share, who: inEnglishLine(share.who) }));
  return describeRoll({ ...played, why: shares });
}

/** Format version 1 kept a tab's rolls under one key, a line each, newest first. This moves them to the device's log. */
export function takeOverLines(game: string): void {
  for (const holder of ['', CLEARED]) {
    const [key, batch] = [`${holder}rolls:${game}`, newId()];
    const lines = recall(key, 'sessionStorage').split('\n').filter(Boolean).reverse();
    // They have no time, and these ids sort before any that has.
    const rolls = lines.map((line, at) => ({ id: `0-${batch}-${`${at}`.padStart(4, '0')}`, line }));
    const area = holder ? 'sessionStorage' : 'localStorage';
    const moved = rolls.every((roll) => remember(holder + rollKey(game, roll.id), serialise(roll), area));
    if (moved) remember(key, '', 'sessionStorage');
    else for (const { id } of rolls) remember(holder + rollKey(game, id), '', area);
  }
}

function clearedKeys(game: string): string[] {
  return keysFrom(CLEARED + rollKey(game), 'sessionStorage');
}

export function canUndoClear(game: string): boolean {
  return clearedKeys(game).length > 0;
}

export function clearLog(game: string): void {
  for (const key of keysFrom(rollKey(game))) {
    remember(CLEARED + key, recall(key), 'sessionStorage');
    remember(key, '');
  }
}

export function undoClear(game: string): void {
  for (const cleared of clearedKeys(game)) {
    const key = cleared.slice(CLEARED.length);
    const back = recall(`undone:${key}`) || remember(key, recall(cleared, 'sessionStorage'));
    remember(`undone:${key}`, '');
    if (back) remember(cleared, '', 'sessionStorage');
  }
}

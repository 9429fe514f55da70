import { recall, remember } from './store.ts';

const KEPT = 100;
export const LOG_EVENT = 'arithmancy:log';

/** What this page has logged, for when storage will not hold it. */
const unsaved = new Map<string, string[]>();

/** This visit's rolls, newest first. They are stored one to a line. */
export function readLog(game: string): string[] {
  return unsaved.get(game) ?? recall(`rolls:${game}`, 'sessionStorage').split('\n', KEPT).filter(Boolean);
}

export function writeLog(game: string, lines: string[]): void {
  if (remember(`rolls:${game}`, lines.join('\n'), 'sessionStorage')) unsaved.delete(game);
  else unsaved.set(game, lines);
  dispatchEvent(new Event(LOG_EVENT));
}

export function logRoll(game: string, line: string): void {
  writeLog(game, [line.replace(/\s+/g, ' '), ...readLog(game)].slice(0, KEPT));
}

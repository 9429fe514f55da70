import type { Move, Play } from '../../calculator/rolls/play.ts';
import { serialise } from '../../calculator/versioned.ts';
import { recall, remember } from './store.ts';
import { playKey } from './use-play.ts';

/** Each tab has a GM screen of its own. A new one starts from where the last left off, which the device keeps here. */
function lastKey(calculator: string = ''): string {
  return `${playKey(calculator)}:last`;
}

export function recallOpen(game: string): string {
  return recall(`open:${game}`, 'sessionStorage') || recall(lastKey());
}

export function rememberOpen(game: string, calculator: string): void {
  remember(`open:${game}`, calculator, 'sessionStorage');
  remember(lastKey(), calculator);
}

/** Starts a calculator from the device's copy, unless this tab has played it. */
export function carryOn(calculator: string): void {
  const [key, last] = [playKey(calculator), recall(lastKey(calculator))];
  if (last && !recall(key, 'sessionStorage')) remember(key, last, 'sessionStorage');
}

/** Undo stays with its own tab. An idle tab follows the party too, and is not where the reader left off. */
export function rememberPlay(calculator: string, play: Play, move: Move): void {
  if (move.kind === 'become' && move.following) return;
  remember(lastKey(calculator), serialise({ ...play, steps: [] }));
}

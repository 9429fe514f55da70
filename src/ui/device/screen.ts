import type { Play } from '../../calculator/rolls/play.ts';
import { deserialise, serialise } from '../../calculator/versioned.ts';
import { followStore, recall, remember } from './store.ts';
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

/** Starts a calculator from the device's copy, and keeps that up until told to stop. Undo stays with its own tab. */
export function carryOn(calculator: string): () => void {
  const [key, last] = [playKey(calculator), lastKey(calculator)];
  if (!recall(key, 'sessionStorage') && recall(last)) remember(key, recall(last), 'sessionStorage');
  let seen = recall(key, 'sessionStorage');
  return followStore(() => {
    const now = recall(key, 'sessionStorage');
    const play = now !== seen && deserialise<Play>(now);
    if (play) remember(last, serialise({ ...play, steps: [] }));
    seen = now;
  }, key);
}

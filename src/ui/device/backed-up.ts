import { partyKey } from './party-key.ts';
import { rollKey } from './roll-log.ts';
import { keysFrom, recall, remember } from './store.ts';
import { recallRulings } from './table-rulings.ts';
import { newId } from '../../calculator/versioned.ts';

export function markChanged(game: string): void {
  remember(`changed:${game}`, newId());
}

/** Differs whenever the party, the rulings or the log's last roll does. */
function edition(game: string): string {
  return [recall(`changed:${game}`), recallRulings(game), keysFrom(rollKey(game)).at(-1)].join(' ');
}

export function markBackedUp(game: string): void {
  remember(`backed-up:${game}`, edition(game));
}

export function needsBackup(game: string): boolean {
  return recall(`backed-up:${game}`) !== edition(game) && keysFrom(partyKey(game)).length > 0;
}

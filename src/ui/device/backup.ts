import type { Kinds } from '../../party/items.ts';
import { pack, type Parcel } from '../../party/parcel.ts';
import { markBackedUp } from './backed-up.ts';
import { loggedAt } from './log-keeping.ts';
import { readParty } from './party.ts';
import { rollKey } from './roll-log.ts';
import { keysFrom, recall } from './store.ts';
import { recallRulings } from './table-rulings.ts';

/** Saves text as a file, named for the game and the day. */
export function download(name: string, text: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  // Sweden writes dates as ISO does, and this one is the reader's own day.
  link.download = `arithmancy-${name}-${new Date().toLocaleDateString('sv')}.json`;
  link.click();
}

export function textsAt(keys: readonly string[]): Record<string, string> {
  return Object.fromEntries(keys.map((key) => [key, recall(key)]));
}

/** All that this device holds of one game's table. */
export function wholeTable(game: string, kinds: Kinds): Required<Parcel> {
  const { party, unreadable } = readParty(game, kinds);
  const log = keysFrom(rollKey(game)).map((key) => ({ key, roll: loggedAt(key) }));
  return {
    items: [...party],
    rulings: recallRulings(game),
    log: log.flatMap(({ roll }) => roll ?? []),
    unreadable: textsAt([...unreadable, ...log.flatMap(({ key, roll }) => (roll ? [] : key))]),
  };
}

export function backUp(game: string, kinds: Kinds): void {
  download(game, pack(game, wholeTable(game, kinds)));
  markBackedUp(game);
}

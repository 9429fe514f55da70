import * as v from 'valibot';
import { deserialise, newId, serialise } from '../../calculator/versioned.ts';
import { applied, subjectOf, type Change } from '../../party/changes.ts';
import { fits, ITEM } from '../../party/formats.ts';
import { CHARACTER, itemsOf, type Item, type Kinds, type Party } from '../../party/items.ts';
import { markChanged } from './backed-up.ts';
import { partyKey } from './party-key.ts';
import { keysFrom, recall, remember } from './store.ts';
import { useStored } from './use-stored.ts';

export interface StoredParty {
  readonly party: Party;
  /** The keys of what is damaged, or comes from a newer release. */
  readonly unreadable: readonly string[];
}

function itemAt(game: string, key: string): Item | undefined {
  const item = deserialise(recall(key));
  return v.is(ITEM, item) && key === partyKey(game, item.id) ? item : undefined;
}

export function readParty(game: string, kinds: Kinds): StoredParty {
  const keys = keysFrom(partyKey(game));
  const items = keys.flatMap((key) => itemAt(game, key) ?? []);
  const characters = new Set(itemsOf(items, CHARACTER).map(({ id }) => id));
  const party = items.filter((item) => fits(kinds, item, characters));
  const read = new Set(party.map(({ id }) => partyKey(game, id)));
  return { party, unreadable: keys.filter((key) => !read.has(key)) };
}

export function useParty(game: string, kinds: Kinds): StoredParty | undefined {
  return useStored(() => readParty(game, kinds), partyKey(game));
}

/** Each item has a key of its own, and is read afresh as it is changed, so tabs merge. Says whether all was stored. */
export function saveChanges(game: string, changes: readonly Change[]): boolean {
  if (changes.length === 0) return true;
  const saved = changes.map((change) => {
    const key = partyKey(game, subjectOf(change).id);
    const [text, current] = [recall(key), itemAt(game, key)];
    // What cannot be read is moved aside, never written over.
    if (text && !current && !remember(`${key}.${newId()}`, text)) return false;
    const item = applied(change, current);
    return remember(key, item ? serialise(item) : '');
  });
  markChanged(game);
  // Only secure pages have it. Firefox asks the reader, so it waits until there is something to keep.
  if (changes.some(({ before }) => !before)) void navigator.storage?.persist();
  return !saved.includes(false);
}

import { cleaned } from '../calculator/inputs/draft.ts';
import { readEntry, sayValue } from '../calculator/inputs/entry.ts';
import type { Field } from '../calculator/inputs/fields.ts';
import { shortened } from '../calculator/inputs/spelling.ts';
import { listed } from '../dice/format.ts';
import { kindOf, nameOf, type Item, type Kinds, type Party } from './items.ts';

/** An item added, edited or removed. */
export type Change =
  { readonly before?: Item; readonly after: Item } | { readonly before: Item; readonly after?: undefined };

export function subjectOf({ before, after }: Change): Item {
  return (after ?? before) as Item;
}

/** A sample that the table renames becomes its own. */
export function edited(item: Item, entries: Item['entries']): { before: Item; after: Item } {
  const sample = 'name' in entries ? undefined : item.sample;
  return { before: item, after: { ...item, sample, entries: { ...item.entries, ...entries } } };
}

export function reversed({ before, after }: Change): Change {
  return { before: after, after: before } as Change;
}

/** Two edits as one, if the second carries on from the first. */
export function joined(first: Change, { before, after }: Change): Change | undefined {
  if (!first.after || !before || !after || first.after.id !== before.id) return undefined;
  return differingKeys(first.after, before).length === 0 ? { before: first.before, after } : undefined;
}

export function differingKeys(first: Item, second: Item): string[] {
  return Object.keys({ ...first.entries, ...second.entries }).filter(
    (key) => first.entries[key] !== second.entries[key],
  );
}

/** An edit touches only the entries that it changed, so it keeps what another tab has done to the rest. */
export function applied({ before, after }: Change, current: Item | undefined): Item | undefined {
  if (!before || !after) return after;
  if (!current) return undefined;
  const keys = differingKeys(before, after);
  const kept = Object.entries(current.entries).filter(([key]) => !keys.includes(key));
  const changed = Object.entries(after.entries).filter(([key]) => keys.includes(key));
  return {
    ...current,
    ...(before.sample !== after.sample && { sample: after.sample }),
    entries: Object.fromEntries([...kept, ...changed]),
  };
}

export function partyAfter(party: Party, changes: readonly Change[]): Party {
  const items = new Map(party.map((item) => [item.id, item]));
  for (const change of changes) {
    const { id } = subjectOf(change);
    const item = applied(change, items.get(id));
    if (item) items.set(id, item);
    else items.delete(id);
  }
  return [...items.values()];
}

/** Whether the party still stands as this change, one of `all`, left it. */
function stands(change: Change, all: readonly Change[], party: Party): boolean {
  const { before, after } = change;
  const { id, owner } = subjectOf(change);
  const current = party.find((item) => item.id === id);
  const among = (wanted: string): boolean => all.some((each) => subjectOf(each).id === wanted);
  if (!after) return !current && (!owner || among(owner) || party.some((item) => item.id === owner));
  if (!current) return !before;
  const since = differingKeys(after, current);
  if (before) return !differingKeys(before, after).some((key) => since.includes(key));
  return since.length === 0 && party.every((item) => item.owner !== id || among(item.id));
}

/** The changes that take these back. A character who has changed again since is `left` whole. */
export function undoing(changes: readonly Change[], party: Party): { changes: Change[]; left: string[] } {
  const headOf = (change: Change): string => subjectOf(change).owner ?? subjectOf(change).id;
  const moved = new Map(
    changes.filter((change) => !stands(change, changes, party)).map((change) => [headOf(change), subjectOf(change)]),
  );
  return {
    changes: changes.filter((change) => !moved.has(headOf(change))).map(reversed),
    left: [...moved].map(([id, item]) => nameOf(party.find((each) => each.id === id) ?? item)),
  };
}

export function describeLeft(names: readonly string[]): string {
  return `${listed(names, 'and')} changed again after that`;
}

const LONGEST_SHOWN = 30;

function sayEntry(field: Field, entry: string | undefined): string {
  const { value } = readEntry(field, cleaned(field, entry));
  return shortened((value === undefined ? entry : sayValue(field, value)) || 'none', LONGEST_SHOWN);
}

function describeField(field: Field, before: string | undefined, after: string | undefined): string {
  if (field.kind === 'toggle') return `${field.label}${cleaned(field, after) === '1' ? '' : ' no longer'}`;
  return `${field.label} from ${sayEntry(field, before)} to ${sayEntry(field, after)}`;
}

/** What an edit does to each field that a reader can see: "Shadow from 0 to 1". */
export function describeEdit(kinds: Kinds, { entries: before }: Item, item: Item): string {
  return Object.entries(kindOf(kinds, item).fields)
    .filter(([key, field]) => !field.progress && cleaned(field, before[key]) !== cleaned(field, item.entries[key]))
    .map(([key, field]) => describeField(field, before[key], item.entries[key]))
    .join('; ');
}

import { slug } from '../calculator/inputs/spelling.ts';
import type { Change } from './changes.ts';
import type { Recipe } from './declaration.ts';
import { entriesOf, familyOf, kindOf, nameOf, type Item, type Kinds, type Party } from './items.ts';

/** Ids that sort in order, for items that are made at one moment. */
function idsFrom(first: string): () => string {
  let made = 0;
  return () => `${first}${`${made++}`.padStart(2, '0')}`;
}

/** The items that recipes make. `id` is a new one, from which theirs follow. */
export function itemsFrom(kinds: Kinds, recipes: readonly Recipe[], id: string, owner?: string): Item[] {
  const nextId = idsFrom(id);
  return recipes.flatMap(({ kind, values, owns = [] }) => {
    const item = { id: nextId(), kind, ...(owner && { owner }), entries: entriesOf(kindOf(kinds, { kind }), values) };
    return [item, ...itemsFrom(kinds, owns, item.id, item.id)];
  });
}

export function adding(items: readonly Item[]): Change[] {
  return items.map((after) => ({ after }));
}

export function removing(items: readonly Item[]): Change[] {
  return items.map((before) => ({ before }));
}

/** The item, with a number after its name if another of its kind has that name. */
export function namedApart(kinds: Kinds, party: Party, item: Item): Item {
  const { name: field } = kindOf(kinds, item).fields;
  const others = party.filter(({ kind, owner }) => kind === item.kind && owner === item.owner);
  const taken = new Set(others.map((other) => slug(nameOf(other))));
  const stem = [...nameOf(item).replace(/ \d+$/, '')];
  let name = nameOf(item);
  for (let number = 2; taken.has(slug(name)); number++) {
    const room = field?.kind === 'text' ? field.limit - ` ${number}`.length : stem.length;
    name = `${stem.slice(0, room).join('')} ${number}`;
  }
  return name === nameOf(item) ? item : { ...item, entries: { ...item.entries, name } };
}

/** A copy is the table's own, even of one of our samples. */
export function copyOf(kinds: Kinds, party: Party, item: Item, id: string): Item[] {
  const nextId = idsFrom(id);
  const [, ...owned] = familyOf(party, item);
  const copy = namedApart(kinds, party, { ...item, id: nextId(), sample: undefined });
  return [copy, ...owned.map(({ kind, entries }) => ({ id: nextId(), kind, owner: copy.id, entries }))];
}

/** Names the limit that these additions pass, in the party as they would leave it. */
export function overLimit(kinds: Kinds, after: Party, changes: readonly Change[]): string | undefined {
  const listOf = ({ kind, owner }: Item): string => `${kind} ${owner}`;
  const sizes = new Map<string, number>();
  for (const item of after) sizes.set(listOf(item), (sizes.get(listOf(item)) ?? 0) + 1);
  for (const { before, after: item } of changes) {
    if (before || !item) continue;
    const [{ limit, noun, owned }, size = 0] = [kindOf(kinds, item), sizes.get(listOf(item))];
    if (size > limit)
      return `There is room for ${limit} ${noun}s${owned ? ' a character' : ''}, and this would make ${size}.`;
  }
  return undefined;
}

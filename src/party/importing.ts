import { count } from '../dice/format.ts';
import { overLimit, removing } from './adding.ts';
import { describeEdit, differingKeys, partyAfter, subjectOf, type Change } from './changes.ts';
import { kindOf, nameOf, type Item, type Kinds, type Party } from './items.ts';

/** What taking in some items would do to a party. */
export interface ImportPlan {
  readonly changes: readonly Change[];
  /** The characters and shared items that are here, and not among those that came. */
  readonly others: readonly Item[];
  readonly refusal?: string;
}

/** Items are matched by id. A character comes whole, so what they own here and not there is removed. */
export function planImport(kinds: Kinds, party: Party, incoming: Party, dropOthers: boolean): ImportPlan {
  const here = new Map(party.map((item) => [item.id, item]));
  const arriving = new Set(incoming.map(({ id }) => id));
  const absent = party.filter(({ id }) => !arriving.has(id));
  const changes = [
    ...incoming.flatMap((after): Change[] => {
      const before = here.get(after.id);
      return before && differingKeys(before, after).length === 0 ? [] : [{ before, after }];
    }),
    ...removing(absent.filter(({ owner }) => dropOthers || (owner && arriving.has(owner)))),
  ];
  const refusal = overLimit(kinds, partyAfter(party, changes), changes);
  return { changes, others: absent.filter(({ owner }) => !owner), refusal };
}

const MOST_NAMED = 12;

function nameSome(kinds: Kinds, items: readonly Item[]): string[] {
  return Object.keys(kinds).flatMap((kind) => {
    const names = items.filter((item) => item.kind === kind).map(nameOf);
    const more = names.length > MOST_NAMED ? `, and ${names.length - MOST_NAMED} more` : '';
    return names.length > 0
      ? `${count(names.length, kindOf(kinds, { kind }).noun)}: ${names.slice(0, MOST_NAMED).join(', ')}${more}`
      : [];
  });
}

/** A line for each thing that would be replaced, and for each kind that would be added or removed. */
export function describeImport(kinds: Kinds, party: Party, changes: readonly Change[]): string[] {
  const comesOrGoes = new Set(changes.flatMap((change) => (change.before && change.after ? [] : subjectOf(change).id)));
  const told = changes.filter((change) => !comesOrGoes.has(subjectOf(change).owner ?? ''));
  const ownerOf = (item: Item): Item | undefined => party.find(({ id }) => id === item.owner);
  const fullName = (item: Item): string =>
    [ownerOf(item), item].flatMap((each) => (each ? nameOf(each) : [])).join('’s ');
  const listed = (items: Item[]): string[] => [
    ...nameSome(
      kinds,
      items.filter(({ owner }) => !owner),
    ),
    ...items.filter(({ owner }) => owner).map(fullName),
  ];
  return [
    ...listed(told.flatMap(({ before, after }) => (before || !after ? [] : after))).map((text) => `Adds ${text}.`),
    ...told.flatMap(({ before, after }) =>
      before && after
        ? `Replaces ${fullName(before)}: ${describeEdit(kinds, before, after) || 'nothing that shows'}.`
        : [],
    ),
    ...listed(told.flatMap(({ before, after }) => (after ? [] : before))).map((text) => `Removes ${text}.`),
  ];
}

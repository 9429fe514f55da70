import { checkDraft, draftOf, type Problems } from '../calculator/inputs/draft.ts';
import type { Fields, Values, ValuesOf } from '../calculator/inputs/fields.ts';
import type { Action } from '../calculator/report/report.ts';

export const CHARACTER = 'character';
export const PARTY_LIMIT = 12;

/** One thing that a table keeps: a character, something of a character's, or something that they share. */
export interface Item {
  /** Sorts by the time that it was made, and stays the same on every device. */
  readonly id: string;
  readonly kind: string;
  /** The id of the character that it belongs to. */
  readonly owner?: string;
  /** Made up by us, to try the site with. */
  readonly sample?: boolean;
  /** As they were typed, good or bad. A field that is left out has its default. */
  readonly entries: Readonly<Record<string, string>>;
}

/** All of one game's items, oldest first. */
export type Party = readonly Item[];

/** What a game says about one kind of item. Its fields include a `name`. */
export interface Kind<F extends Fields = Fields, V = ValuesOf<F>> {
  readonly noun: string;
  /** What a list of them is called. */
  readonly heading: string;
  /** In the party, or for each character if it is `owned`. */
  readonly limit: number;
  readonly owned?: boolean;
  /** Several characters have one of the same name. */
  readonly shared?: boolean;
  readonly fields: F;
  /** The fields that change in play, which can be edited beside any calculator. */
  readonly state?: readonly string[];
  /** How it stands, in a line. */
  describe(values: V, owned: Party): string;
  /** Things that the rules do to it without dice. */
  actions?(values: V): readonly Action[];
  /** The calculator that makes one. */
  readonly builder?: { readonly calculator: string; readonly label: string; read(values: Values): Partial<V> };
}

export type Kinds = Readonly<Record<typeof CHARACTER, Kind> & Record<string, Kind>>;

/** Infers the types of an item's values from its fields. */
export function kind<F extends Fields>(declared: Kind<F>): Kind<F> {
  return declared;
}

export function kindOf(kinds: Kinds, item: Pick<Item, 'kind'>): Kind {
  return kinds[item.kind] as Kind;
}

/** A bad entry has its default here, so see `problemsOf` before trusting these. */
export function valuesOf<F extends Fields>({ fields }: { fields: F }, { entries }: Item): ValuesOf<F> {
  return checkDraft(fields, entries).values as ValuesOf<F>;
}

export function problemsOf(kinds: Kinds, item: Item): Problems {
  return checkDraft(kindOf(kinds, item).fields, item.entries).problems;
}

export function entriesOf({ fields }: Kind, values: Partial<Values>): Item['entries'] {
  return draftOf(fields, values) as Item['entries'];
}

export function nameOf(item: Item): string {
  return item.entries.name?.trim() || `Unnamed ${item.kind}`;
}

/** The items of one kind that belong to a character, or to the whole party. */
export function itemsOf(party: Party, wanted: string, owner?: Item): Item[] {
  return party.filter((item) => item.kind === wanted && item.owner === owner?.id);
}

export function ownedBy(party: Party, { id }: Item): Item[] {
  return party.filter(({ owner }) => owner === id);
}

/** An item with all that belongs to it. */
export function familyOf(party: Party, item: Item): Item[] {
  return [item, ...ownedBy(party, item)];
}

export function describeItem(kinds: Kinds, party: Party, item: Item): string {
  const declared = kindOf(kinds, item);
  const { values, problems } = checkDraft(declared.fields, item.entries);
  return Object.values(problems)[0] ?? declared.describe(values, ownedBy(party, item));
}

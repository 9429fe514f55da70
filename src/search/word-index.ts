import SearchableMap from 'minisearch/SearchableMap';
import type { Listing, List } from './records.ts';
import { isFiller, isNumber, spelling, STANDS_FOR, stemOf } from './words.ts';

/** How much it says about an entry that a word is in each of its parts. */
const WEIGHTS = { title: 1, alias: 0.88, summary: 0.5 };
const FILLER_RARITY = 0.3;

/** A title or an alias. */
export interface Name {
  readonly stems: readonly string[];
  readonly weight: number;
}

export interface Indexed {
  readonly entry: Listing;
  readonly names: readonly Name[];
}

export interface WordIndex {
  readonly list: List;
  /** For each stem, the entries that use it and how prominently. */
  readonly uses: ReadonlyMap<string, ReadonlyMap<Indexed, number>>;
  /** What a guess at a word may arrive at: each stem in use, its synonyms and its long forms, and the stem for each. */
  readonly vocabulary: ReadonlyMap<string, string>;
  /** The same as a tree to find typos in. It is built at the first typo, not while search is opening. */
  readonly tree: () => SearchableMap<string>;
}

export function indexOf(list: List): WordIndex {
  const uses = new Map<string, Map<Indexed, number>>();
  for (const entry of list.entries) {
    const names = entry.names.map((name, at) => ({
      stems: name.split(' '),
      weight: at === 0 ? WEIGHTS.title : WEIGHTS.alias,
    }));
    const item = { entry, names };
    for (const { stems, weight } of [...names, { stems: entry.mentions.split(' '), weight: WEIGHTS.summary }])
      for (const stem of stems) {
        const users = uses.get(stem) ?? new Map<Indexed, number>();
        if (!users.has(item)) uses.set(stem, users.set(item, weight));
      }
  }

  const vocabulary = new Map([...STANDS_FOR].filter(([, stem]) => uses.has(stem)));
  for (const word of list.longWords.split(' ')) vocabulary.set(spelling(word), stemOf(word));
  for (const stem of uses.keys()) if (!isFiller(stem)) vocabulary.set(stem, stem);
  let tree: SearchableMap<string> | undefined;
  return { list, uses, vocabulary, tree: () => (tree ??= SearchableMap.from(vocabulary)) };
}

/** How much a word tells entries apart. One that no entry uses counts as fairly rare. */
export function rarity({ list, uses }: WordIndex, stem: string): number {
  if (isFiller(stem)) return FILLER_RARITY;
  const rare = Math.log(1 + list.entries.length / (uses.get(stem)?.size ?? 2));
  return isNumber(stem) ? rare / 2 : rare;
}

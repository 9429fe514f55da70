import SearchableMap from 'minisearch/SearchableMap';
import { SYNONYMS } from './english.ts';
import type { Listing, List } from './records.ts';
import { isFiller, isNumber, spelling, stemOf, wordsIn } from './words.ts';

/** How much it says about an entry that a word is in each of its parts. */
const WEIGHTS = { title: 1, term: 0.92, alias: 0.88, label: 0.8, summary: 0.5 };
/** Added each further time that an entry uses a word. */
const REPEAT = 0.02;
const FILLER_RARITY = 0.3;
/** A word from a title is likely to be a question's subject, and the rest what is asked about it. */
const SUBJECT = 0.5;

/** A title, term or alias. */
export interface Name {
  readonly stems: readonly string[];
  readonly weight: number;
}

export interface Indexed {
  readonly entry: Listing;
  readonly names: Name[];
}

export interface WordIndex {
  readonly list: List;
  /** For each stem, the entries that use it and how prominently. */
  readonly uses: ReadonlyMap<string, ReadonlyMap<Indexed, number>>;
  /** How many rules have each stem in their title. */
  readonly subjects: ReadonlyMap<string, number>;
  /** The stems, joined, of each name that is all filler. */
  readonly sayings: ReadonlySet<string>;
  /** From each spelling to its stem. Half-typed words are looked up here, since a stem hides its ending. */
  readonly spellings: ReadonlyMap<string, string>;
  /** The same as a tree to find typos in. It is built at the first typo, not while search is opening. */
  readonly tree: () => SearchableMap<string>;
}

export function indexOf(list: List): WordIndex {
  const { games, entries } = list;
  const uses = new Map<string, Map<Indexed, number>>();
  const stems = new Map<string, string>();
  const subjects = new Map<string, number>();
  const sayings = new Set<string>();

  function add(item: Indexed, text: string, weight: number): Name {
    const found = wordsIn(text).map((word) => {
      const stem = stems.get(word) ?? stemOf(word);
      const users = uses.get(stem) ?? new Map<Indexed, number>();
      const before = users.get(item);
      stems.set(word, stem);
      uses.set(stem, users.set(item, before === undefined ? weight : Math.max(before, weight) + REPEAT));
      return stem;
    });
    if (found.every(isFiller)) sayings.add(found.join());
    return { stems: found, weight };
  }

  for (const entry of entries) {
    const item: Indexed = { entry, names: [] };
    item.names.push(
      add(item, entry.title, WEIGHTS.title),
      ...entry.terms.map((term) => add(item, term, WEIGHTS.term)),
      ...entry.aliases.map((alias) => add(item, alias, WEIGHTS.alias)),
    );
    if (entry.kind === 'rule')
      for (const stem of item.names[0]?.stems ?? []) subjects.set(stem, (subjects.get(stem) ?? 0) + 1);
    // Where to look for something says nothing of what it is.
    if (entry.kind !== 'missing') add(item, entry.summary, WEIGHTS.summary);
    add(item, games.find(({ id }) => id === entry.game)?.name ?? '', WEIGHTS.summary);
    if (entry.kind !== 'calculator') continue;
    item.names.push(add(item, `${entry.title} calculator`, WEIGHTS.title));
    add(item, 'odds tool', WEIGHTS.label);
  }

  for (const word of SYNONYMS.join(' ').split(' ')) stems.set(word, stemOf(word));
  const spellings = new Map<string, string>();
  for (const [word, stem] of stems) {
    if (isFiller(stem) || !uses.has(stem)) continue;
    spellings.set(spelling(word), stem);
    // A slip in the singular of a word that the entries only have in the plural.
    if (word === `${stem}s`) spellings.set(stem, stem);
  }
  let tree: SearchableMap<string> | undefined;
  return { list, uses, subjects, sayings, spellings, tree: () => (tree ??= SearchableMap.from(spellings)) };
}

/** How much a word tells entries apart. One that no entry uses counts as fairly rare. */
export function rarity({ list, uses, subjects }: WordIndex, stem: string): number {
  if (isFiller(stem)) return FILLER_RARITY;
  const rare = Math.log(1 + list.entries.length / (uses.get(stem)?.size ?? 2));
  return isNumber(stem) ? rare / 2 : rare * (1 + SUBJECT / (subjects.get(stem) ?? Infinity));
}

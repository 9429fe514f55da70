/** A rule, a calculator, a chapter, any other page, or something that a game names and our text lacks. */
export interface Listing {
  readonly kind: 'rule' | 'calculator' | 'chapter' | 'page' | 'missing';
  /** Empty for a page that belongs to no game. */
  readonly game: string;
  /** A rule's or calculator's id. For anything else, the rest of its address after the game. */
  readonly id: string;
  readonly title: string;
  readonly summary: string;
  /** Its title and then its aliases, each as stems with spaces between. Matched, never shown. */
  readonly names: readonly string[];
  /** The further stems of its summary and its game's name. */
  readonly mentions: string;
  /** For a calculator, the id of the rule that it works out. */
  readonly rule?: string;
}

export interface GameName {
  readonly id: string;
  readonly name: string;
}

/** All that the browser needs to answer a query without the full text. */
export interface List {
  readonly games: readonly GameName[];
  readonly entries: readonly Listing[];
  /** Words that are much longer than their stems, with spaces between. */
  readonly longWords: string;
  /** Whether some entries have only their titles, so that the whole list has yet to be fetched. */
  readonly abridged?: boolean;
}

/** About 18 kB gzipped. */
const MOST_WHOLE_ENTRIES = 210;

/** Keeps the wait for a first hit short, however large the site grows. Each game's first entries stay whole. */
export function abridged(list: List): List {
  if (list.entries.length <= MOST_WHOLE_ENTRIES) return list;
  const share = MOST_WHOLE_ENTRIES / list.games.length;
  const seen = new Map<string, number>();
  const entries = list.entries.map((entry) => {
    const place = seen.get(entry.game) ?? 0;
    seen.set(entry.game, place + 1);
    return place < share ? entry : { ...entry, summary: '', names: entry.names.slice(0, 1), mentions: '' };
  });
  return { ...list, entries, longWords: '', abridged: true };
}

export const QUERY_LIMIT = 200;

/** Why a query will not be searched, if it will not. */
export function refusalOf(query: string): string | undefined {
  if (query.length <= QUERY_LIMIT) return undefined;
  return `That is too long to search: ${query.length} characters, where the limit is ${QUERY_LIMIT}.`;
}

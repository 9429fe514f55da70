/** A rule, a calculator, another of a game's pages, or something that a game names and our text lacks. */
export interface Listing {
  readonly kind: 'rule' | 'calculator' | 'page' | 'missing';
  readonly game: string;
  readonly id: string;
  readonly title: string;
  readonly summary: string;
  /** What the rule defines. */
  readonly terms: readonly string[];
  /** What players might call it. Matched, never shown. */
  readonly aliases: readonly string[];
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
  /** Whether some entries have only their titles, so that the whole list has yet to be fetched. */
  readonly abridged?: boolean;
}

/** About 16 kB gzipped. */
const MOST_WHOLE_ENTRIES = 160;

/** Keeps the wait for a first hit short, however large the site grows. Each game's first entries stay whole. */
export function abridged(list: List): List {
  if (list.entries.length <= MOST_WHOLE_ENTRIES) return list;
  const share = MOST_WHOLE_ENTRIES / list.games.length;
  const seen = new Map<string, number>();
  const entries = list.entries.map((entry) => {
    const place = seen.get(entry.game) ?? 0;
    seen.set(entry.game, place + 1);
    return place < share ? entry : { ...entry, summary: '', terms: [], aliases: [] };
  });
  return { ...list, entries, abridged: true };
}

export const QUERY_LIMIT = 200;

/** Why a query will not be searched, if it will not. */
export function refusalOf(query: string): string | undefined {
  if (query.length <= QUERY_LIMIT) return undefined;
  return `That is too long to search: ${query.length} characters, where the limit is ${QUERY_LIMIT}.`;
}

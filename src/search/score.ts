import type { Keyword } from './query.ts';
import { rarity, type Indexed, type Name, type WordIndex } from './word-index.ts';

/** What a query's likeness to one whole name adds to having its words. */
const FIT = 0.5;
/** A rule comes before its calculator, its chapter and a note of what is missing, where they match alike. */
const KINDS = { rule: 1, calculator: 0.82, chapter: 0.92, page: 0.8, missing: 0.8 };

export interface Match {
  readonly item: Indexed;
  /** The keywords that the entry has. */
  readonly found: readonly Keyword[];
  /** About 1.5 for a query that is a rule's title. */
  readonly score: number;
}

function sumOf<T>(items: readonly T[], value: (item: T) => number): number {
  return items.reduce((sum, item) => sum + value(item), 0);
}

/** How much of the name is in the query, times the weight of the keywords that are in the name. */
function fitOf(index: WordIndex, keywords: readonly Keyword[], { stems, weight }: Name): number {
  const trust = (keyword: Keyword, stem: string): number => keyword.readings.get(stem) ?? 0;
  const shared = sumOf(keywords, (keyword) => keyword.weight * Math.max(0, ...stems.map((s) => trust(keyword, s))));
  if (shared === 0) return 0;
  const typed = sumOf(stems, (stem) => rarity(index, stem) * Math.max(...keywords.map((k) => trust(k, stem))));
  return (weight * shared * typed) / sumOf(stems, (stem) => rarity(index, stem));
}

/** For each entry, how prominently it has each keyword, by the best of the keyword's readings. */
function prominences(index: WordIndex, keywords: readonly Keyword[]): Map<Indexed, Map<Keyword, number>> {
  const all = new Map<Indexed, Map<Keyword, number>>();
  for (const keyword of keywords)
    for (const [stem, trust] of keyword.readings)
      for (const [item, place] of index.uses.get(stem) ?? []) {
        const own = all.get(item) ?? new Map<Keyword, number>();
        all.set(item, own.set(keyword, Math.max(own.get(keyword) ?? 0, trust * place)));
      }
  return all;
}

/** The entries that have a telling word of the query, best first. */
export function matchesFor(index: WordIndex, keywords: readonly Keyword[]): Match[] {
  const total = sumOf(keywords, ({ weight }) => weight);
  const matches = [...prominences(index, keywords)].flatMap(([item, prominence]) => {
    const found = [...prominence.keys()];
    if (!found.some(({ telling }) => telling)) return [];
    const words = sumOf([...prominence], ([{ weight }, place]) => weight * place);
    const fit = Math.max(...item.names.map((name) => fitOf(index, found, name)));
    return { item, found, score: (KINDS[item.entry.kind] * (words + FIT * fit)) / total };
  });
  return matches.sort((a, b) => b.score - a.score);
}

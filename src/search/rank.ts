import { keywordsOf, type Keyword } from './query.ts';
import type { Listing } from './records.ts';
import { rarity, type Indexed, type Name, type WordIndex } from './word-index.ts';

const MOST_HITS = 10;
/** The share of a query that an entry must account for, unless one of its names is there whole. */
const LEAST_COVER = 0.38;
/** Hits that score less than this share of the best are noise. */
const LEAST_SHARE = 0.45;
/** Something missing leads only where the query is close to its name. A looser match is a last resort. */
const LEAST_MISSING_FIT = 0.5;
const CURRENT_GAME = 1.25;
/** A rule shows its calculator, so it comes first where they match alike. */
const KINDS = { rule: 1, calculator: 0.82, page: 1, missing: 0.9 };

export interface Scope {
  /** The game being read, which wins close calls. */
  readonly current?: string;
  readonly only?: string;
}

function sumOf<T>(items: readonly T[], value: (item: T) => number): number {
  return items.reduce((sum, item) => sum + value(item), 0);
}

/** From 0 to 1: how much of the name is in the query, and how much of the query is in the name. */
function fitOf(index: WordIndex, keywords: readonly Keyword[], { stems }: Name): { whole: number; share: number } {
  const trust = (keyword: Keyword, stem: string): number => keyword.readings.get(stem) ?? 0;
  const found = sumOf(
    keywords,
    (keyword) => keyword.weight * Math.max(0, ...stems.map((stem) => trust(keyword, stem))),
  );
  if (found === 0) return { whole: 0, share: 0 };
  const typed = sumOf(
    stems,
    (stem) => rarity(index, stem) * Math.max(...keywords.map((keyword) => trust(keyword, stem))),
  );
  return {
    whole: typed / sumOf(stems, (stem) => rarity(index, stem)),
    share: found / sumOf(keywords, ({ weight }) => weight),
  };
}

interface Tally {
  /** The share of the query that the entry has anywhere. Guesses count for less. */
  cover: number;
  /** The same, weighted by where it has it. */
  strength: number;
  telling: boolean;
}

function tallies(index: WordIndex, keywords: readonly Keyword[]): [Indexed, Tally][] {
  const total = sumOf(keywords, ({ weight }) => weight);
  const all = new Map<Indexed, Tally>();
  for (const { readings, weight, telling } of keywords) {
    const best = new Map<Indexed, { trust: number; match: number }>();
    for (const [stem, trust] of readings)
      for (const [item, place] of index.uses.get(stem) ?? [])
        if (trust * place > (best.get(item)?.match ?? 0)) best.set(item, { trust, match: trust * place });
    for (const [item, { trust, match }] of best) {
      const tally = all.get(item) ?? { cover: 0, strength: 0, telling };
      tally.cover += (trust ** 2 * weight) / total;
      tally.strength += (match * weight) / total;
      tally.telling ||= telling;
      all.set(item, tally);
    }
  }
  return [...all].filter(([, { telling }]) => telling);
}

function scoreOf(index: WordIndex, keywords: readonly Keyword[], { entry, names }: Indexed, tally: Tally): number {
  const fits = names.map((name) => ({ ...fitOf(index, keywords, name), weight: name.weight }));
  const fit = Math.max(...fits.map(({ whole, share, weight }) => weight * whole ** 1.5 * share));
  const named = fits.some(({ whole, share }) => whole > 0.9 && share > LEAST_COVER / 2);
  const telling = keywords.filter((keyword) => keyword.telling);
  const mostlyUnknown = telling.filter(({ readings }) => readings.size === 0).length * 2 > telling.length;
  if (keywords.length > 1 && (tally.cover < LEAST_COVER || mostlyUnknown) && !named) return 0;
  if (entry.kind === 'missing' && fit < LEAST_MISSING_FIT) return fit > LEAST_MISSING_FIT / 2 ? tally.strength / 2 : 0;
  return (tally.strength + 0.7 * fit) * KINDS[entry.kind];
}

/** The entries that answer a query, best first. */
export function search(index: WordIndex, query: string, { current, only }: Scope = {}): Listing[] {
  const keywords = keywordsOf(index, query);
  const scored = tallies(index, keywords)
    .filter(([{ entry }]) => !only || entry.game === only)
    .map(([item, tally]) => ({
      entry: item.entry,
      score: scoreOf(index, keywords, item, tally) * (item.entry.game === current ? CURRENT_GAME : 1),
    }))
    .sort((a, b) => b.score - a.score);
  const least = (scored[0]?.score ?? 0) * LEAST_SHARE;
  return scored.flatMap(({ entry, score }) => (score > least ? entry : [])).slice(0, MOST_HITS);
}

import type { Game, Rule } from './model.ts';

export interface Headword {
  readonly term: string;
  /** A rule's title means its summary. A term without `means` only points to its rule. */
  readonly meanings: { readonly rule: Rule; readonly means?: string }[];
}

const sortKey = (term: string): string => term.toLowerCase().replace(/^(the|an?) /, '');

/** Every rule's title and terms, by first letter. A word that games share is one term with a meaning in each. */
export function glossary(games: readonly Game[]): { letter: string; terms: Headword[] }[] {
  const terms = new Map<string, Headword>();
  for (const rule of games.flatMap(({ rules }) => rules)) {
    for (const { term, means } of [{ term: rule.title, means: rule.summary }, ...rule.terms]) {
      const key = sortKey(term).replace(/s$/, '');
      const entry = terms.get(key) ?? { term, meanings: [] };
      if (!entry.meanings.some((meaning) => meaning.rule === rule)) entry.meanings.push({ rule, means });
      terms.set(key, entry);
    }
  }
  const letters = new Map<string, Headword[]>();
  for (const [key, term] of [...terms].sort(([a], [b]) => a.localeCompare(b, 'en', { numeric: true }))) {
    const letter = /^[a-z]/.exec(key.normalize('NFD'))?.[0].toUpperCase() ?? '0–9';
    letters.set(letter, [...(letters.get(letter) ?? []), term]);
  }
  return Array.from(letters, ([letter, under]) => ({ letter, terms: under }));
}

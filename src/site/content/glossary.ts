import type { Game, Rule } from './model.ts';

export interface Headword {
  readonly term: string;
  /** `defines` where the term is the rule's title, and so its summary is a definition. */
  readonly meanings: { readonly rule: Rule; readonly defines: boolean }[];
}

const sortKey = (term: string): string => term.toLowerCase().replace(/^(the|an?) /, '');

/** Every rule's title and terms, by first letter. A word that games share is one term with a meaning in each. */
export function glossary(games: readonly Game[]): { letter: string; terms: Headword[] }[] {
  const terms = new Map<string, Headword>();
  for (const rule of games.flatMap(({ rules }) => rules)) {
    for (const term of [rule.title, ...rule.terms]) {
      const key = sortKey(term).replace(/s$/, '');
      const entry = terms.get(key) ?? { term, meanings: [] };
      if (!entry.meanings.some((meaning) => meaning.rule === rule))
        entry.meanings.push({ rule, defines: term === rule.title });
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

import type { RollQueries } from '../../calculator/inputs/typed-roll.ts';
import type { Scope } from '../../search/rank.ts';
import type { List } from '../../search/records.ts';
import { placeOfRolls } from '../../search/roll-signs.ts';
import type { RollHit } from './roll-links.ts';

const declared = import.meta.glob<RollQueries>('/src/games/*/roll-query.ts', { eager: true, import: 'default' });
const queries = Object.fromEntries(Object.entries(declared).map(([path, own]) => [path.split('/')[3] ?? '', own]));

/** The parser comes with this. If it cannot be fetched, a query is only words. */
let reader: Pick<typeof import('./roll-links.ts'), 'rollLinks'> | undefined;

async function fetchReader(): Promise<void> {
  reader = await import('./roll-links.ts').catch(() => ({ rollLinks: () => [] }));
}

export function rollExamples(game: string): readonly string[] {
  return queries[game]?.examples ?? [];
}

/** What a query must wait for, if it may be a roll and the parser has yet to be fetched. */
export function waitForRolls(query: string): Promise<void> | undefined {
  return !reader && placeOfRolls(query) === 'first' ? fetchReader() : undefined;
}

/** The odds that go above every other hit. */
export function rollHits(list: List, query: string, scope: Scope): RollHit[] {
  return (placeOfRolls(query) === 'first' && reader?.rollLinks(list, query, scope, queries)) || [];
}

/** The odds of a query such as "d20", which go below the hits that it has as a word. */
export async function lateRollLinks(list: List, query: string, scope: Scope): Promise<HTMLAnchorElement[]> {
  if (placeOfRolls(query) !== 'last') return [];
  await fetchReader();
  return reader?.rollLinks(list, query, scope, queries).map(({ link }) => link) ?? [];
}

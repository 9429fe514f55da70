import { search } from './rank.ts';
import { QUERY_LIMIT, type GameName } from './records.ts';
import type { WordIndex } from './word-index.ts';

/** Parts of an address that say nothing of its subject. */
const STRUCTURE = /^(rules?|calculators?|index)?$/;

/** What a dead address was after: its last part that finds anything, and the game that it names. */
export function soughtBy(
  index: WordIndex,
  games: readonly GameName[],
  path: string,
): { query: string; current?: string } {
  // Unlike decodeURIComponent, this survives a broken escape.
  const decoded = new URLSearchParams({ path }).toString().replaceAll('%25', '%');
  const parts = (new URLSearchParams(decoded).get('path') ?? '').toLowerCase().split(/[/#]/);
  const current = games.find(({ id }) => parts.includes(id))?.id;
  const kind = parts.some((part) => /^calculators?$/.test(part)) ? ' calculator' : '';
  const query = parts
    .map((part) => part.replace(/\.\w+$/, ''))
    .filter((part) => part !== current && !STRUCTURE.test(part) && part.length < QUERY_LIMIT / 2)
    .slice(-4)
    .map((part) => part.replace(/[^\p{L}\d]+/gu, ' ').trim())
    .findLast((words) => search(index, words).length > 0);
  return { query: query ? query + kind : '', current };
}

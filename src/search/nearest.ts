import { search } from './rank.ts';
import { QUERY_LIMIT } from './records.ts';
import type { WordIndex } from './word-index.ts';

/** Parts of an address that say nothing of its subject. */
const STRUCTURE = /^(rules?|calculators?|index)?$/;

/** What a dead address was after: its last part that finds anything, or else the game that it names. */
export function soughtBy(index: WordIndex, path: string): { query: string; current?: string } {
  // Unlike decodeURIComponent, this survives a broken escape.
  const decoded = new URLSearchParams(`path=${path.replaceAll('&', ' ')}`).get('path') ?? '';
  const parts = decoded.toLowerCase().split(/[/#]/);
  const game = index.list.games.find(({ id }) => parts.includes(id));
  const current = game?.id;
  const kind = parts.some((part) => /^calculators?$/.test(part)) ? ' calculator' : '';
  const subject = parts
    .map((part) => part.replace(/\.\w+$/, ''))
    .filter((part) => part !== current && !STRUCTURE.test(part) && part.length < QUERY_LIMIT / 2)
    .slice(-4)
    .map((part) => part.replace(/[^\p{L}\d]+/gu, ' ').trim())
    .findLast((words) => search(index, words).length > 0);
  const query = subject ?? game?.name;
  return { query: query ? query + kind : '', current };
}

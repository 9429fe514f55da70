import { TRUST } from './guesses.ts';
import { keywordsOf, type Keyword } from './query.ts';
import type { GameName, Listing } from './records.ts';
import { matchesFor, type Match } from './score.ts';
import type { WordIndex } from './word-index.ts';
import { wordsIn } from './words.ts';

/** How many hits are listed, and the share of the best score that each must reach. Other games' must do better. */
const SECTIONS = [
  { elsewhere: false, most: 6, leastShare: 0.2 },
  { elsewhere: true, most: 4, leastShare: 0.5 },
];
/** What an entry must score when all of a query's words are foreign to the site. A quarter of them ask half of it. */
const FOREIGN_SCORE = 0.85;

export interface Scope {
  /** The game being read, whose answers come first. */
  readonly current?: string;
  readonly only?: string;
}

/** The game that a query is asked of: the filter's, or one that it names, or else the one being read. */
export function gameAsked({ list }: WordIndex, query: string, { current, only }: Scope): GameName | undefined {
  const spaced = (text: string): string => ` ${wordsIn(text).join(' ')} `;
  const named = list.games.filter(({ name }) => spaced(query).includes(spaced(name))).map(({ id }) => id);
  const asked = only || (named.find((id) => id === current) ?? named[0] ?? current);
  return list.games.find(({ id }) => id === asked);
}

/** Whether an entry is another game's than the one asked. A page of the whole site is at home in every game. */
export function isElsewhere({ game }: Partial<Listing>, asked: string | undefined): boolean {
  return Boolean(asked && game) && game !== asked;
}

function isOnTopic(keywords: readonly Keyword[], { found, score }: Match): boolean {
  const telling = keywords.filter((keyword) => keyword.telling);
  // Nearly any word is a slip away from one of ours, so guesses cannot vouch for one another.
  const vouched = telling.length === 1 || found.some((keyword) => keyword.telling && keyword.trust === TRUST.exact);
  const isOurs = (keyword: Keyword): boolean =>
    keyword.trust === TRUST.exact || (keyword.trust > TRUST.doubtful && vouched && found.includes(keyword));
  const foreign = telling.filter((keyword) => !isOurs(keyword));
  return score > FOREIGN_SCORE * Math.sqrt(foreign.length / keywords.length);
}

/** The entries that answer a query, best first, with the asked game's ahead of all others. */
export function search(index: WordIndex, query: string, scope: Scope = {}): Listing[] {
  const keywords = keywordsOf(index, query);
  const matches = matchesFor(index, keywords).filter(({ item }) => !isElsewhere(item.entry, scope.only));
  const [best] = matches;
  if (!best || !matches.some((match) => isOnTopic(keywords, match))) return [];
  const asked = gameAsked(index, query, scope)?.id;
  return SECTIONS.flatMap(({ elsewhere, most, leastShare }) =>
    matches
      .filter(({ item, score }) => isElsewhere(item.entry, asked) === elsewhere && score > best.score * leastShare)
      .slice(0, most)
      .map(({ item }) => item.entry),
  );
}

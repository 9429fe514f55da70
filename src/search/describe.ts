import type { GameName, List, Listing } from './records.ts';
import { isFiller, rootOf, spelling, stemOf, stemsIn, wordsIn } from './words.ts';

/** An entry in its author's words. */
export interface Description extends Omit<Listing, 'names' | 'mentions'> {
  /** The terms that it defines, and what players might call it. */
  readonly aliases: readonly string[];
}

function listingOf({ aliases, ...entry }: Description, gameName: string = ''): Listing {
  const { kind, title, summary } = entry;
  const asTool = kind === 'calculator' ? [`${title} calculator`, `${title} odds`] : [];
  const names = [...new Set([title, ...asTool, ...aliases].map((name) => stemsIn(name).join(' ')))];
  const named = names.join(' ').split(' ');
  // Where to look for something says nothing of what it is.
  const mentions = new Set(stemsIn(`${gameName} ${kind === 'missing' ? '' : summary}`));
  return {
    ...entry,
    names,
    mentions: [...mentions].filter((stem) => !isFiller(stem) && !named.includes(stem)).join(' '),
  };
}

/** The words of names that lose more than a letter to the stemmer. A typo or a half-typed word may be in that part. */
function longWordsOf(descriptions: readonly Description[]): string {
  const words = new Set(descriptions.flatMap(({ title, aliases }) => wordsIn([title, ...aliases].join(' '))));
  const long = [...words].filter((word) => !isFiller(stemOf(word)) && spelling(word).length > rootOf(word).length + 1);
  return long.sort().join(' ');
}

/** Reduces the entries' words to stems as the site is built, so that search has little to do as it opens. */
export function describedList(games: readonly GameName[], descriptions: readonly Description[]): List {
  const entries = descriptions.map((each) => listingOf(each, games.find(({ id }) => id === each.game)?.name));
  return { games, entries, longWords: longWordsOf(descriptions) };
}

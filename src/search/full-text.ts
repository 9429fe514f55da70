import { isFiller, isNumber, stemOf, wordsIn } from './words.ts';

const BESIDE = 2;

/** The words to look for in the full text, where every one must be found. Numbers alone would find every table. */
export function keywordsOf(query: string): string[] {
  const words = wordsIn(query).filter((word) => !isFiller(stemOf(word)));
  return words.some((word) => word.length > 2 && !isNumber(word)) ? words : [];
}

/**
 * Tells Pagefind's real finds from the rest. It shortens a word until it finds something, so that "xylophone" finds
 * "X"; and every page has small numbers, so one counts only beside another word of the query.
 */
export function mentionsAll(text: string, keywords: readonly string[]): boolean {
  const words = wordsIn(text);
  const stems = words.map(stemOf);
  const places = keywords.map((keyword) => {
    const stem = stemOf(keyword);
    return words.flatMap((word, at) => (stems[at] === stem || (!isNumber(stem) && word.startsWith(keyword)) ? at : []));
  });
  return places.every((own, which) => {
    if (!isNumber(stemOf(keywords[which] ?? ''))) return own.length > 0;
    const others = places.filter((each) => each !== own).flat();
    return own.some((at) => others.some((other) => Math.abs(other - at) <= BESIDE));
  });
}

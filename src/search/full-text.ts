import { isFiller, isNumber, stemOf, wordsIn } from './words.ts';

/** The words to look for in the full text, where every one must be found. Numbers alone would find every table. */
export function keywordsOf(query: string): string[] {
  const words = wordsIn(query).filter((word) => !isFiller(stemOf(word)));
  return words.some((word) => word.length > 2 && !isNumber(word)) ? words : [];
}

/** Pagefind shortens a word until it finds something, so that "xylophone" finds "X". This tells its real finds. */
export function mentionsAll(text: string, keywords: readonly string[]): boolean {
  const words = [...new Set(wordsIn(text))];
  const stems = new Set(words.map(stemOf));
  return keywords.every((keyword) => stems.has(stemOf(keyword)) || words.some((word) => word.startsWith(keyword)));
}

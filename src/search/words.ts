import { stemmer } from 'stemmer';
import { FILLER, IDIOMS, NUMBERS, SYNONYMS } from './english.ts';

/** Dice such as 2d6 stay whole, while "nat20" is two words. */
const WORD = /\d*d\d+|\d+|\p{L}+/gu;

/** Small letters, with no accents, apostrophes or punctuation. */
export function wordsIn(text: string): string[] {
  const plain = text.normalize('NFKD').toLowerCase();
  return plain.replace(/['’‘`ʼ]s\b|['’‘`ʼ]|(?<=\d)s\b|\p{M}|\p{Cf}/gu, '').match(WORD) ?? [];
}

/** The words, with each idiom as the one word that it means. */
export function plainWordsIn(text: string): string[] {
  const spaced = wordsIn(text).join(' ');
  return IDIOMS.reduce((plain, [phrase, meaning]) => plain.replace(phrase, meaning), spaced).match(/\S+/g) ?? [];
}

/** Evens out British and American spelling. */
function midAtlantic(word: string): string {
  return word
    .replace(/our(?<=.{6})/, 'or')
    .replace(/z(?<=..[iy]z)/, 's')
    .replace(/ce$(?<=..ence)/, 'se');
}

/** Doubled letters are the commonest slip. The first letter is left, so that "zzz" is not "z". */
const undoubled = (word: string): string => word.replace(/(?<=.)([a-z])\1+/g, '$1');

/** A word without its ending. */
export const rootOf = (word: string): string => undoubled(stemmer(midAtlantic(word)));

/** What the right and nearly right ways to spell a word have in common. */
export const spelling = (word: string): string => undoubled(midAtlantic(word));

/** From the root of a number word or a synonym to the stem that it is read as. */
export const STANDS_FOR = new Map([
  ...NUMBERS.map((word, value) => [rootOf(word), `${value}`] as const),
  ...SYNONYMS.flatMap((group) => {
    const stems = group.split(' ').map(rootOf);
    return stems.map((stem) => [stem, stems[0] as string] as const);
  }),
]);

/** What all of a word's forms, spellings and synonyms have in common. Filler is marked, so that "off" is not "of". */
export function stemOf(word: string): string {
  if (FILLER.has(word)) return `~${word}`;
  const stem = rootOf(word);
  return STANDS_FOR.get(stem) ?? stem;
}

export const stemsIn = (text: string): string[] => plainWordsIn(text).map(stemOf);
export const isFiller = (stem: string): boolean => stem.startsWith('~');
export const isNumber = (stem: string): boolean => /^\d+$/.test(stem);

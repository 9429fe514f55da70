import { FILLER, NUMBERS, SYNONYMS } from './english.ts';

/** Dice such as 2d6 stay whole, while "nat20" is two words. */
const WORD = /\d*d\d+|\d+|\p{L}+/gu;

/** Small letters, with no accents, apostrophes or punctuation. */
export function wordsIn(text: string): string[] {
  const plain = text.normalize('NFKD').toLowerCase();
  return plain.replace(/['’‘`ʼ]s\b|['’‘`ʼ]|(?<=\d)s\b|\p{M}|\p{Cf}/gu, '').match(WORD) ?? [];
}

/** Evens out British and American spelling, and doubled letters, which are the commonest slip. */
export function spelling(word: string): string {
  return word
    .replace(/([a-z])\1+/g, '$1')
    .replace(/our(?<=.{6})/, 'or')
    .replace(/z(?<=..[iy]z)/, 's')
    .replace(/ce$(?<=..ence)/, 'se');
}

function withoutEnding(word: string): string {
  if (word.length <= 3) return spelling(word);
  const singular = word.replace(/(?<=..)ie[sd]$/, 'y').replace(/(?<![su])s$/, '');
  // Every word in the list comes through here as search opens, so the slow pattern is tried only where it could match.
  const root = /(ing|ed)$/.test(singular) ? singular.replace(/(?<=[aeiouy].+)(?<=...)(ing|(?<!e)ed)$/, '') : singular;
  return spelling(root).replace(/(?<=...)e$/, '');
}

const STANDS_FOR = new Map([
  ...NUMBERS.map((word, value) => [withoutEnding(word), `${value}`] as const),
  ...SYNONYMS.flatMap((group) => {
    const stems = group.split(' ').map(withoutEnding);
    return stems.map((stem) => [stem, stems[0] as string] as const);
  }),
]);

/** What all of a word's forms, spellings and synonyms have in common. Filler is marked, so that "off" is not "of". */
export function stemOf(word: string): string {
  if (FILLER.has(word)) return `~${word}`;
  const stem = withoutEnding(word);
  return STANDS_FOR.get(stem) ?? stem;
}

export const isFiller = (stem: string): boolean => stem.startsWith('~');
export const isNumber = (stem: string): boolean => /^\d+$/.test(stem);

import type { WordIndex } from './word-index.ts';
import { isFiller, isNumber, rootOf, spelling, stemOf } from './words.ts';

/** How far each kind of guess at a word is trusted. */
export const TRUST = {
  exact: 1,
  unfinished: 0.85,
  slip: 0.85,
  related: 0.8,
  slips: 0.7,
  abbreviated: 0.7,
  // A second thought about a word that is known as it stands.
  longer: 0.5,
  // An unlikely slip, which needs another word beside it.
  doubtful: 0.45,
};

/** Endings that the stemmer may leave on. */
const ENDING =
  /^(.{4,}?)(ly|i?er|i?est|or|ing|e[dn]|[ast]?ion|ation|ness|ment|ive|al|ic|[ae]nce|ful|able|ity|ous|y|ie)s?$/;

export type Reading = readonly [stem: string, trust: number];

function completions({ vocabulary }: WordIndex, word: string, trust: number, most: number = Infinity): Reading[] {
  const start = spelling(word);
  // A held key, such as "zzzz", begins no word.
  if (start.length * 2 <= word.length) return [];
  const found: Reading[] = [];
  vocabulary.forEach((stem, known) => {
    if (known.startsWith(start) && known.length - start.length <= most) found.push([stem, trust]);
  });
  return found;
}

/** Finds "silent" from "silently", and "persuade" from "persuasion". */
export function relatives(index: WordIndex, word: string): Reading[] {
  const root = ENDING.exec(word)?.[1];
  return root ? completions(index, root, TRUST.related, 3) : [];
}

/** How far to trust that a known word was meant, when it is some slips from `typed`, which is `word` or its root. */
function trustInSlip(word: string, typed: string, known: string, slips: number): number {
  const likely =
    // Short words are too near one another to change a letter in, and a first letter is seldom wrong.
    (word.length > 4 || known.length > typed.length) &&
    (known[0] === typed[0] || (typed.length > 5 && slips === 1)) &&
    // Nor is a last letter that was typed twice: "compass" is not "compare".
    (word.at(-1) !== word.at(-2) || known.at(-1) === word.at(-1));
  if (!likely) return TRUST.doubtful;
  return slips > 1 ? TRUST.slips : TRUST.slip;
}

function corrections({ vocabulary, tree }: WordIndex, word: string): Reading[] {
  if (word.length < 3 || /\d/.test(word)) return [];
  const swapped = Array.from(word.slice(1), (next, at) => word.slice(0, at) + next + word[at] + word.slice(at + 2));
  const unswapped = swapped.flatMap((each) => vocabulary.get(rootOf(each)) ?? []);
  const near = [...new Set([spelling(word), rootOf(word)])].flatMap((typed) =>
    Array.from(tree().fuzzyGet(typed, typed.length < 7 ? 1 : 2), ([known, [stem, slips]]): Reading => [
      stem,
      trustInSlip(word, typed, known, slips),
    ]),
  );
  const all = [...unswapped.map((stem): Reading => [stem, TRUST.slip]), ...near];
  return word.length > 3 ? all : all.map(([stem]) => [stem, TRUST.doubtful]);
}

/** The stems that a word may stand for. The last word of a query may be `unfinished`. */
export function readingsOf(index: WordIndex, word: string, unfinished: boolean): Reading[] {
  const stem = stemOf(word);
  if (isNumber(stem)) return [[stem, TRUST.exact]];
  if (index.uses.has(stem) || isFiller(stem))
    return [[stem, TRUST.exact], ...(unfinished ? completions(index, word, TRUST.longer) : [])];
  const trust = unfinished ? TRUST.unfinished : TRUST.abbreviated;
  const longer = unfinished || word.length > 2 ? completions(index, word, trust) : [];
  const related = relatives(index, word);
  // A word with a sound root and ending is no slip: "reader" is not "leader".
  const slips = corrections(index, word).filter(([each]) => related.length === 0 || each[0] === word[0]);
  return [...longer, ...related, ...slips];
}

import { rarity, type WordIndex } from './word-index.ts';
import { isFiller, isNumber, spelling, stemOf, wordsIn } from './words.ts';

/** How far each kind of guess at a word is trusted. */
const TRUST = {
  exact: 1,
  unfinished: 0.85,
  slip: 0.85,
  related: 0.8,
  slips: 0.7,
  abbreviated: 0.7,
  // These two are second thoughts about a word that is known as it stands.
  kin: 0.7,
  longer: 0.5,
};

/** One word of a query. */
export interface Keyword {
  /** The stems that it may stand for, and how far each is trusted. */
  readonly readings: ReadonlyMap<string, number>;
  readonly weight: number;
  /** Whether it can make a hit. Filler cannot, nor a number among words. */
  readonly telling: boolean;
}

type Reading = readonly [stem: string, trust: number];

function completions({ spellings }: WordIndex, word: string, trust: number, most: number = Infinity): Reading[] {
  const start = spelling(word);
  // A held key, such as "zzz", begins no word.
  if (start.length * 2 <= word.length) return [];
  const found: Reading[] = [];
  spellings.forEach((stem, known) => {
    if (known.startsWith(start) && known.length - start.length <= most) found.push([stem, trust]);
  });
  return found;
}

/** Short words are too near one another to change a letter in, and a first letter is seldom wrong. */
function corrections({ spellings, tree }: WordIndex, word: string): Reading[] {
  const typed = spelling(word);
  if (word.length < 4 || /\d/.test(word)) return [];
  const swapped = Array.from(word.slice(1), (next, at) => word.slice(0, at) + next + word[at] + word.slice(at + 2));
  const unswapped = swapped.flatMap((each) => spellings.get(spelling(each)) ?? []);
  const near = [...tree().fuzzyGet(typed, typed.length < 7 ? 1 : 2)].filter(
    ([known, [, slips]]) =>
      (typed.length > 4 || known.length > typed.length) && (known[0] === typed[0] || (typed.length > 5 && slips === 1)),
  );
  return [
    ...unswapped.map((stem): Reading => [stem, TRUST.slip]),
    ...near.map(([, [stem, slips]]): Reading => [stem, slips > 1 ? TRUST.slips : TRUST.slip]),
  ];
}

/** Finds "silent" from "silently", and "persuade" from "persuasion". */
function relatives(index: WordIndex, word: string, trust: number): Reading[] {
  const root = /^(.{4,}?)(ly|er|or|[ast]?ion|ation|ness|ment|ive|al|ic|[ae]nce|ful|able|ity|ous|y|ie)s?$/.exec(
    word,
  )?.[1];
  return root ? completions(index, root, trust, 3) : [];
}

function readingsOf(index: WordIndex, word: string, unfinished: boolean): Reading[] {
  const stem = stemOf(word);
  if (isNumber(stem)) return [[stem, TRUST.exact]];
  if (index.uses.has(stem) || isFiller(stem))
    return [
      [stem, TRUST.exact],
      ...relatives(index, word, TRUST.kin),
      ...(unfinished ? completions(index, word, TRUST.longer) : []),
    ];
  const trust = unfinished ? TRUST.unfinished : TRUST.abbreviated;
  const longer = unfinished || word.length > 2 ? completions(index, word, trust) : [];
  const related = relatives(index, word, TRUST.related);
  // A word with a sound root and ending is no slip: "reader" is not "leader".
  return [
    ...longer,
    ...related,
    ...corrections(index, word).filter(([stem]) => related.length === 0 || stem[0] === word[0]),
  ];
}

/** Reads "mis cast" as one word and "pointbuy" as two, where that is how the entries have them. */
function respaced(index: WordIndex, words: readonly string[]): string[] {
  const known = (word: string): boolean => word.length > 2 && index.spellings.has(spelling(word));
  const joined: string[] = [];
  for (const word of words) {
    const last = joined.at(-1);
    if (last && known(last + word) && !/^\d+$/.test(last) && stemOf(last + word) !== stemOf(last))
      joined[joined.length - 1] += word;
    else joined.push(word);
  }
  return joined.flatMap((word) => {
    if (readingsOf(index, word, false).some(([, trust]) => trust >= TRUST.related)) return word;
    const halves = Array.from(word, (_, at) => [word.slice(0, at), word.slice(at)]);
    return halves.find((pair) => pair.every(known)) ?? word;
  });
}

export function keywordsOf(index: WordIndex, query: string): Keyword[] {
  const words = respaced(index, wordsIn(query));
  const wordy = words.map(stemOf).some((stem) => !isFiller(stem) && !isNumber(stem));
  // A query of nothing but filler may be a saying that an entry goes by: "you have to mean it".
  const saying = index.sayings.has(words.map(stemOf).join());
  return words.map((word, at) => {
    const stem = stemOf(word);
    // Filler that stands alone may be the start of something: "do" on the way to "dodge".
    const telling = isFiller(stem) ? words.length === 1 || saying : !(isNumber(stem) && wordy);
    const found = readingsOf(index, word, telling && at === words.length - 1).sort((a, b) => a[1] - b[1]);
    const likeliest = found.filter(([, trust]) => trust === found.at(-1)?.[1]).map(([each]) => rarity(index, each));
    return {
      readings: new Map(found),
      weight: found.length > 0 ? Math.min(...likeliest) : rarity(index, stem),
      telling,
    };
  });
}

import { readingsOf, relatives, TRUST } from './guesses.ts';
import { rarity, type WordIndex } from './word-index.ts';
import { isFiller, isNumber, plainWordsIn, rootOf, stemOf } from './words.ts';

/** One word of a query. */
export interface Keyword {
  /** The stems that it may stand for, and how far each is trusted. */
  readonly readings: ReadonlyMap<string, number>;
  readonly weight: number;
  /** The trust in its best reading. It is exact for a word that some entry has as it stands. */
  readonly trust: number;
  /** Whether it can make a hit. Filler cannot, nor a number among words. */
  readonly telling: boolean;
}

const isKnown = ({ vocabulary }: WordIndex, word: string): boolean => word.length > 2 && vocabulary.has(rootOf(word));

/** Reads "mis cast" as one word, where that is how the entries have it. */
function joined(index: WordIndex, words: readonly string[]): string[] {
  const whole: string[] = [];
  for (const word of words) {
    const last = whole.at(-1);
    if (last && !isNumber(last) && isKnown(index, last + word) && stemOf(last + word) !== stemOf(last))
      whole[whole.length - 1] += word;
    else whole.push(word);
  }
  return whole;
}

/** Reads "pointbuy" and "tiebreaker" as two words, and "reroll" as "re", which stands for "again", and "roll". */
function parted(index: WordIndex, word: string): string[] {
  if (readingsOf(index, word, false).some(([, trust]) => trust >= TRUST.related)) return [word];
  const halves = Array.from(word, (_, at): [string, string] => [word.slice(0, at), word.slice(at)]);
  const sound = ([start, end]: [string, string]): boolean =>
    (start === 're' || isKnown(index, start)) && (isKnown(index, end) || relatives(index, end).length > 0);
  return halves.find(sound) ?? [word];
}

export function keywordsOf(index: WordIndex, query: string): Keyword[] {
  const words = joined(index, plainWordsIn(query)).flatMap((word) => parted(index, word));
  const stems = words.map(stemOf);
  const wordy = stems.filter((stem) => !isFiller(stem) && !isNumber(stem)).length;
  // A query of nothing but filler may be a saying that an entry goes by: "you have to mean it".
  const saying = stems.every(isFiller) && index.list.entries.some(({ names }) => names.includes(stems.join(' ')));
  return words.map((word, at) => {
    const stem = stemOf(word);
    // Filler that stands alone may be the start of something: "do" on the way to "dodge".
    const telling = isFiller(stem) ? words.length === 1 || saying : !(isNumber(stem) && wordy > 0);
    const found = readingsOf(index, word, telling && at === words.length - 1)
      .filter(([, trust]) => wordy > 1 || trust > TRUST.doubtful)
      .sort((a, b) => a[1] - b[1]);
    const best = found.at(-1)?.[1] ?? 0;
    const likeliest = found.filter(([, trust]) => trust === best).map(([each]) => rarity(index, each));
    return {
      readings: new Map(found),
      weight: found.length > 0 ? Math.min(...likeliest) : rarity(index, stem),
      trust: best,
      telling,
    };
  });
}

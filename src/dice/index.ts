import { totalWeight } from './distribution.ts';
import type { Fraction } from './fraction.ts';
import { readRoll } from './notation/read.ts';
import { throwRoll, type Fall } from './notation/throw.ts';
import { inWords } from './notation/words.ts';
import { diceFrom } from './given-random.ts';
import type { Random } from './random.ts';
import { outOf } from './totals/measures.ts';
import { workOut, type Summary } from './totals/summary.ts';

export { percent } from './format.ts';
export { Fraction } from './fraction.ts';
export { DiceError } from './notation/mistake.ts';
export type { Fall, FallenDie, FallenPool } from './notation/throw.ts';
export type { Random } from './random.ts';

export interface DiceOdds extends Summary {
  /** How the roll was read. */
  readonly words: string;
  /** The chance of each total that the left side can give, in rising order. */
  readonly totals: ReadonlyMap<number, Fraction>;
}

/** The exact odds of a roll such as `4d6kh3 >= 15`. Throws a `DiceError` for one that is mistaken or too heavy. */
export function odds(text: string): DiceOdds {
  const reading = readRoll(text);
  const { left, summary } = workOut(reading);
  const chanceOf = outOf(totalWeight(left));
  const totals = new Map(left.map(({ value, weight }) => [value, chanceOf(weight)]));
  return { words: inWords(reading.notation), ...summary, totals };
}

/** Makes a roll. `random` is like `Math.random`, and is the platform's secure source if left out. */
export function roll(text: string, random?: Random): Fall {
  const dice = diceFrom(random);
  return throwRoll(readRoll(text).notation, (die) => dice(die));
}

/** `count` like dice, each numbered `low` to `high`, thrown together and added up. */
export interface Die {
  readonly name: string;
  readonly count: number;
  readonly low: number;
  readonly high: number;
  /** Turns what is printed on it into a number's digits, where the two differ. */
  readonly spell?: (typed: string) => string;
  /** Thrown only once the earlier dice are known to call for it. */
  readonly followUp?: boolean;
  /** The outcome stands without it, so a reader may leave it `UNTHROWN`. */
  readonly optional?: boolean;
  /** One of too many to type, or to list in a roll's record. The verdict says how they fell. */
  readonly unlisted?: boolean;
}

export const UNTHROWN = -1;

/**
 * Where a mechanic gets its dice. The same mechanic is rolled, typed in or enumerated, by handing it a different
 * source. The label tells apart the throws of one roll. The slot does too, but lasts when a rename changes the label.
 */
export type Dice = (die: Die, label?: string, slot?: string) => number;

export function d(sides: number, count: number = 1): Die {
  return { name: `${count === 1 ? '' : count}d${sides}`, count, low: 1, high: sides };
}

/** Dice that give these totals in turn. Totals that a person gave need `showing`, which checks them. */
export function inTurn(...totals: number[]): Dice {
  return () => totals.shift() ?? UNTHROWN;
}

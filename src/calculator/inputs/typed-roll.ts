/** One side of a roll that only adds numbers to some dice, or has no dice at all. */
export interface Side {
  /** In their shortest notation, such as "2d6" or "d20". Empty if there are none. */
  readonly dice: string;
  /** In order, each with its sign. */
  readonly numbers: readonly number[];
  /** It opens with a number that has no sign, as a score or a target does. */
  readonly bare: boolean;
}

/** A query in search, as the dice parser read it. */
export interface TypedRoll {
  /** Dice that only say which roll is meant, as in "d100 42". They are on neither side. */
  readonly named: string;
  readonly left: Side;
  /** The word or sign between the sides. What "under" and "over" take in is for a game to say. */
  readonly link?: 'vs' | 'dc' | 'tn' | 'under' | 'over' | '>=' | '>' | '<=' | '<' | '=';
  readonly right?: Side;
  /** Those of the game's own words that it had. */
  readonly words: readonly string[];
  /** It is asked of this game, so the game's dice go without saying. */
  readonly atHome: boolean;
}

export interface Fit {
  readonly calculator: string;
  /** For the calculator to check. One that is undefined keeps its default. */
  readonly entries: Readonly<Record<string, number | string | undefined>>;
  /** The same question of plain dice, where the game reads its own in another way, and what differs. */
  readonly plain?: { readonly roll: string; readonly note: string };
}

/** How a game takes rolls that are typed into search. It is the default export of its `roll-query.ts`. */
export interface RollQueries {
  /** Queries to offer in an empty search. */
  readonly examples: readonly string[];
  /** Words that may stand anywhere in one of its rolls. */
  readonly words: readonly string[];
  fit(roll: TypedRoll): Fit | undefined;
}

export function sumOf({ numbers }: Side): number {
  return numbers.reduce((sum, next) => sum + next, 0);
}

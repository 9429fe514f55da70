import type { Values } from '../calculator/inputs/fields.ts';
import type { PlayedRoll } from '../calculator/rolls/play.ts';
import type { Item, Kinds, Party } from './items.ts';

/** What a character puts into a calculator. */
export interface Filling {
  readonly set?: Partial<Values>;
  /** What the GM must know, that the fields do not say. */
  readonly note?: string;
  /** Why this character cannot make this roll. */
  readonly unable?: string;
}

/** A Skill, a spell or a job: what the second tap picks. */
export interface Pick {
  /** The same for every character who has it, so that it carries over from one to the next. */
  readonly key: string;
  readonly label: string;
  readonly figure: string;
  /** The heading that it is listed under. */
  readonly group: string;
  /** The item that it stands for. */
  readonly item?: Item;
  /** Not offered from other calculators on the GM screen. */
  readonly local?: boolean;
  /** Ways to roll it, such as with each Stat, and the one that it takes unless told otherwise. */
  variants?(): {
    readonly labels: Readonly<Record<string, readonly [label: string, figure: string]>>;
    readonly usual?: string;
  };
  /** `variant` is given only where the reader has chosen one. */
  fill(variant?: string): Filling;
}

/** A roll, or a button of the calculator's, with the values on either side of it. */
export interface Happening {
  readonly before: Values;
  readonly after: Values;
  readonly roll?: PlayedRoll;
  /** What came of this character's own dice. */
  readonly outcome?: string;
  /** The table's readings that are not the defaults, for what the calculator has no ruling on. */
  readonly rulings: Values;
}

/** A change to the character, or to the item that was picked. With `add`, a new item of theirs is made and picked. */
export interface Effect {
  readonly set: Partial<Values>;
  readonly item?: Item;
  readonly add?: string;
}

/** A die that a character has rolled in advance, and what spending it changes. */
export interface StandIn extends Effect {
  readonly label: string;
  readonly die: string;
  readonly total: number;
}

/** A place for one character in a calculator. */
export interface Seat {
  /** Tells two seats apart. */
  readonly label?: string;
  /** Fields that go back to their defaults when the seat passes to another character. */
  readonly personal?: readonly string[];
  fill?(character: Item): Filling;
  picks?(character: Item, party: Party): readonly Pick[];
  after?(character: Item, happening: Happening, pick?: Pick): Effect | undefined;
  standIn?(character: Item): StandIn | undefined;
  /** Something in the calculator that the character lacks, and a button can give them. */
  offer?(character: Item, values: Values): (Effect & { readonly label: string }) | undefined;
}

/** How a calculator takes characters. */
export interface Use {
  readonly seats: readonly Seat[];
  /** One character may take both seats. */
  readonly overlap?: boolean;
  /** Lets its one seat take several characters, and makes one set of values from theirs. */
  together?(each: readonly { readonly name: string; readonly set: Partial<Values> }[]): Partial<Values>;
  /** A tap on a name adds to those who are seated, in place of replacing them. */
  readonly gathers?: boolean;
  /** Offers it on the GM screen whichever calculator is open: by its picks, or under this label. */
  readonly onScreen?: true | string;
}

/** A new item, with those that belong to it. */
export interface Recipe {
  readonly kind: string;
  readonly values: Partial<Values>;
  readonly owns?: readonly Recipe[];
}

/** All that a game says about its party. */
export interface PartyRules {
  readonly kinds: Kinds;
  /** By calculator. Any other takes a character's name alone, for the log. */
  readonly uses: Readonly<Record<string, Use>>;
  sample(): readonly Recipe[];
}

export function useOf({ uses }: PartyRules, calculator: string): Use {
  return uses[calculator] ?? { seats: [{}] };
}

/** The planner's use of a seat whose picks each set a `score`. */
export function everyMember(seat: Seat): Use {
  return {
    seats: [seat],
    gathers: true,
    together: (each) => ({ members: each.map(({ name, set }) => ({ name, score: Number(set.score) })) }),
  };
}

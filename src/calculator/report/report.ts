import type { Fraction } from '../../dice/fraction.ts';
import type { Term } from '../../dice/modifiers.ts';
import type { Values } from '../inputs/fields.ts';
import type { Look, Quantity } from '../odds/outcomes.ts';
import type { Table } from './table.ts';

export interface Face {
  /** What the dice show. */
  readonly label: string;
  readonly look: Look;
}

export interface FacesBlock {
  readonly kind: 'faces';
  readonly title: string;
  readonly columns: number;
  readonly faces: readonly Face[];
  /** Explains the marks, in place of a key that lists them all. */
  readonly legend?: string;
  /** Each face stands for a range of rolls, so they are not equally likely. */
  readonly banded?: boolean;
}

export interface Bar {
  readonly look: Look;
  readonly chance: Fraction;
}

export interface BarsBlock {
  readonly kind: 'bars';
  readonly title: string;
  readonly outcomes: readonly Bar[];
}

export interface Layer {
  readonly look: Look;
  readonly chances: readonly Fraction[];
}

/** Chances stacked on one another, along an axis. */
export interface ChartBlock {
  readonly kind: 'chart';
  readonly title: string;
  readonly axis: string;
  readonly steps: readonly string[];
  readonly layers: readonly Layer[];
  readonly current?: number;
}

export interface Note {
  readonly title: string;
  readonly text: string;
  readonly rule?: string;
}

export interface NotesBlock {
  readonly kind: 'notes';
  readonly notes: readonly Note[];
}

/** A button that changes fields. */
export interface Action {
  readonly label: string;
  /** For those who cannot see what the button stands beside. */
  readonly description?: string;
  /** What it did, shown beside Undo. */
  readonly done: string;
  readonly set: Partial<Values>;
}

export interface Row {
  readonly title: string;
  readonly figure: string;
  readonly note: string;
  readonly look?: Look;
  readonly done?: boolean;
  readonly actions: readonly Action[];
}

/** A list to work through at the table. */
export interface RowsBlock {
  readonly kind: 'rows';
  readonly title: string;
  readonly rows: readonly Row[];
}

/** Something to print and keep. Only a calculator that `saves` is sent its styles. */
export interface SheetBlock {
  readonly kind: 'sheet';
  readonly title: string;
  readonly lines: readonly (readonly [label: string, text: string])[];
  readonly text?: string;
}

export interface TableBlock extends Table {
  readonly kind: 'table';
}

/** What a page can draw as it opens. */
export type Picture = FacesBlock | BarsBlock | RowsBlock | SheetBlock | NotesBlock;
export type Block = Picture | ChartBlock | TableBlock;

/** One of a few chances to take in at a glance. */
export interface Tile {
  readonly label: string;
  readonly chance: Fraction;
  readonly current?: boolean;
  readonly action?: Action;
}

/** All that a calculator shows for one set of values, in the order of its importance. */
export interface Report {
  /** In a GM's words. The headline result follows it. */
  readonly answer: string;
  /** Follows the answer instead, where no single result does. */
  readonly figure?: Quantity;
  /** The set-up in a few words, under the answer and in a line for chat. */
  readonly detail: string;
  /** What to note with a roll, where the detail would say more than the roll was made with. */
  readonly setUp?: string;
  readonly tiles?: { readonly title: string; readonly items: readonly Tile[] };
  /** The decision that a GM is weighing, answered in a line. */
  readonly advice?: string;
  /** For a choice field, the chance that each option would give. */
  readonly options?: Readonly<Record<string, Readonly<Record<string, Fraction>>>>;
  /** What the table must know before rolling. */
  readonly warnings?: readonly Note[];
  /** The roll button's label, where "Roll it" will not do. */
  readonly rollLabel?: string;
  /** Another of the game's calculators, which carries on from here whenever there is a query. */
  readonly onward?: { readonly label: string; readonly calculator: string; readonly query: string };
  readonly terms?: readonly Term[];
  /** What explains most. */
  readonly pictures: readonly Picture[];
  /** All else, which is worked out only once a reader unfolds it. */
  more?(): readonly Block[];
}

import type { Fraction } from '../../dice/fraction.ts';
import type { Term } from '../../dice/modifiers.ts';
import type { Values } from '../inputs/fields.ts';
import type { Table } from './table.ts';

/** The one palette of outcomes. */
export type Tone = 'success' | 'mixed' | 'failure' | 'harm' | 'critical' | 'rival' | 'neutral';

/** How an outcome is shown. The mark keeps it from resting on colour alone. */
export interface Look {
  readonly name: string;
  readonly tone: Tone;
  readonly mark?: string;
  /** Tells neighbouring bands of one tone apart. */
  readonly pale?: boolean;
}

export type Result = Fraction | number | string;
export type Results = Readonly<Record<string, Result>>;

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
}

export interface BarsBlock {
  readonly kind: 'bars';
  readonly title: string;
  /** Keys of the results. */
  readonly results: readonly string[];
  /** A column of running totals, one for each result. */
  readonly running?: { readonly title: string; readonly chances: readonly Fraction[] };
}

export interface Series {
  readonly look: Look;
  readonly chances: readonly Fraction[];
}

/** Chances stacked on one another, along an axis. */
export interface ChartBlock {
  readonly kind: 'chart';
  readonly title: string;
  readonly axis: string;
  readonly steps: readonly string[];
  readonly series: readonly Series[];
  readonly current?: number;
}

export interface Note {
  readonly title: string;
  readonly text: string;
  /** A result to show after the text. */
  readonly result?: string;
  readonly rule?: string;
}

/** A button that changes fields. */
export interface Action {
  readonly label: string;
  readonly description?: string;
  readonly set: Values;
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

/** Something to print and keep. */
export interface SheetBlock {
  readonly kind: 'sheet';
  readonly title: string;
  readonly lines: readonly (readonly [label: string, text: string])[];
  readonly text?: string;
}

export type Block =
  | FacesBlock
  | BarsBlock
  | ChartBlock
  | RowsBlock
  | SheetBlock
  | ({ readonly kind: 'table' } & Table)
  | { readonly kind: 'notes'; readonly notes: readonly Note[] };

/** All that a calculator shows for one set of values, as plain data. */
export interface Report {
  /** In a GM's words. The headline result follows it. */
  readonly answer: string;
  /** Follows the answer instead, where no single result does. */
  readonly figure?: Result;
  /** The set-up in a few words, under the answer and in a line for chat. */
  readonly detail: string;
  readonly terms?: readonly Term[];
  /** What the table must know before rolling. */
  readonly warnings?: readonly Note[];
  readonly blocks: readonly Block[];
}

import type { Result } from '../calculator/odds/outcomes.ts';
import type { Table } from '../calculator/report/table.ts';
import type { Notation, Place } from '../dice/notation/tree.ts';

export const NAMES = ['A', 'B', 'C', 'D'];
export const MOST_ROLLS = NAMES.length;

/** How one box was read. A blank one has a line too, so that the rolls after it keep their letters. */
export interface Line {
  readonly text: string;
  /** The roll in words, or what is wrong with it. */
  readonly note: string;
  readonly notation?: Notation;
  /** Its arithmetic, where "#0" and so on stand for the total of each pool, and then of each side. */
  readonly working?: string;
  readonly mistake?: Place;
  /** What leads up to the offer of another reading. */
  readonly hint?: string;
  /** Rolls that may have been meant. */
  readonly offers: readonly string[];
}

/** One way of drawing the totals. */
export interface Plot {
  readonly name: string;
  /** The chances at its top, middle and foot. */
  readonly levels: readonly string[];
  /** In a box that is 100 high, and one wide for each column. */
  readonly paths: readonly { readonly look: string; readonly path: string }[];
}

export interface Chart {
  readonly columns: number;
  readonly axis: string;
  readonly ticks: readonly { readonly at: string; readonly label: string }[];
  readonly plots: readonly Plot[];
  readonly key: readonly { readonly look: string; readonly name: string }[];
}

/** A result whose value is written out. One with no `text` is a chance, in lowest terms. */
export type Finding = Result<string, string>;

export interface Findings {
  readonly answer: string;
  readonly detail: string;
  /** The first is the one that follows the answer. */
  readonly results: readonly Finding[];
  readonly chart: Chart;
  readonly comparison?: readonly Table[];
}

/** What a worker makes of some rolls. It is small, plain data, however many totals they have. */
export interface Survey {
  /** The value that it is for. */
  readonly rolls: string;
  readonly lines: readonly Line[];
  /** How many dice they throw between them. */
  readonly dice: number;
  readonly problem?: string;
  /** The problem is one that more typing may mend. */
  readonly unfinished?: boolean;
  readonly findings?: Findings;
}

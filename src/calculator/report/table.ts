import { figure, percent, signed } from '../../dice/format.ts';
import type { Fraction } from '../../dice/fraction.ts';

export interface ChanceCell {
  readonly chance: Fraction;
  /** Set where this cell is one of the current inputs' results. */
  readonly result?: string;
  /** Picked out as the reader's present choice. */
  readonly current?: boolean;
}

export interface TextCell {
  readonly text: string;
  /** What a spreadsheet should hold, where the text is a number. */
  readonly number?: number;
  /** A second, smaller line. */
  readonly note?: string;
  /** The id of a rule, in the same game, to link to. */
  readonly rule?: string;
  readonly current?: boolean;
}

export type Cell = string | TextCell | ChanceCell;

/** The first cell of each row is its heading. */
export interface Table {
  readonly caption: string;
  readonly head: readonly string[];
  readonly rows: readonly (readonly Cell[])[];
  /** Shade each chance by its size. */
  readonly heat?: boolean;
}

export function numberCell(number: number, withSign: boolean = false): TextCell {
  return { text: withSign ? signed(number) : figure(number), number };
}

export function cellText(cell: Cell): string {
  if (typeof cell === 'string') return cell;
  return 'chance' in cell ? percent(cell.chance) : cell.text;
}

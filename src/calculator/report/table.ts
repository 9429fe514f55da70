import { figure, signed, wholePercent } from '../../dice/format.ts';
import type { Fraction } from '../../dice/fraction.ts';
import type { Values } from '../inputs/fields.ts';

export interface ChanceCell {
  readonly chance: Fraction;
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

/** One of a game's own tables. Where rulings change it, it is a function of them. */
export type GameTable = Table | ((rulings: never) => Table);

export function tableUnder(table: GameTable, rulings: Values): Table {
  return typeof table === 'function' ? table(rulings as never) : table;
}

export function numberCell(number: number, withSign: boolean = false): TextCell {
  return { text: withSign ? signed(number) : figure(number), number };
}

export function cellText(cell: Cell): string {
  if (typeof cell === 'string') return cell;
  return 'chance' in cell ? wholePercent(cell.chance) : cell.text;
}

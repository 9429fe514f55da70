import type { Dice } from '../dice/die.ts';
import { figure, percent } from '../dice/format.ts';
import { text, type Fields, type Rulings, type Values, type ValuesOf } from './inputs/fields.ts';
import type { Look, Report, Result, Results } from './report/report.ts';
import type { Table } from './report/table.ts';

/** How far a series of rolls has come. */
export interface Run {
  readonly rolls: number;
  readonly tally: number;
}

export const NEW_RUN: Run = { rolls: 0, tally: 0 };

export interface Rolled {
  /** The key of the result that came up, where there is one. */
  readonly outcome: string;
  readonly look: Look;
  readonly why: string;
  readonly follows?: string;
  /** The id of the rule that decided it. */
  readonly rule: string;
  /** What this roll adds to its run's tally. */
  readonly gain?: number;
  /** Fields that this roll fills in. */
  readonly set?: Values;
}

/** A field, and values of it to try. */
export type Sweep<V> = { [K in keyof V & string]: readonly [key: K, values: readonly V[K][]] }[keyof V & string];

/** With no `columns`, each of `results` is a column. */
export interface CommonValues<V> {
  /** `{key}` stands for that field's default. */
  readonly caption: string;
  /** Values to use in place of the defaults. */
  readonly given?: Partial<V>;
  readonly rows: Sweep<V>;
  readonly columns?: Sweep<V>;
  readonly results?: readonly string[];
}

interface Behaviour<V, R extends Results> {
  readonly title: string;
  readonly summary: string;
  readonly aliases: readonly string[];
  /** The exact results, with nothing for display. */
  odds(values: V): R;
  look(result: string): Look;
  /** The result that answers the question. By default, the first. */
  headline?(values: V): string;
  report(values: V, results: R): Report;
  /** Fields that do nothing with these values. */
  unused?(values: V): readonly string[];
  /** The roll button's label, where "Roll it" will not do. */
  readonly rollLabel?: string;
  /** Whether a roll fills in fields, and so waits to be accepted. */
  readonly fills?: boolean;
  roll(values: V, dice: Dice, run: Run): Rolled;
  /** Present where rolls come in a series, and says how it stands. */
  track?(values: V, run: Run): { readonly status: string; readonly over: boolean };
  /** The field that says where a series begins. Changing it begins a new one. */
  readonly startsFrom?: string;
  /** Inputs that the odds can be drawn against. Giving any also lets readers pin a set-up. */
  readonly curves?: readonly string[];
}

export interface Declaration<
  F extends Fields,
  G extends Rulings,
  R extends Results,
  V = ValuesOf<F & G>,
> extends Behaviour<V, R> {
  readonly fields: F;
  readonly rulings: G;
  /** Shown in print, and to readers without scripts. */
  readonly common: CommonValues<V> | (() => Table);
}

/** A declaration as the shared machinery sees it, whatever its fields. */
export type Calculator = Declaration<Fields, Rulings, Results, Values>;

/** Infers the types of a calculator's values from its fields. */
export function calculator<F extends Fields, G extends Rulings, R extends Results>(
  declaration: Declaration<F, G, R>,
): Declaration<F, G, R> {
  return declaration;
}

/** A pinned set-up is a link inside the link. */
export const PIN = text('Pinned set-up', 500);

/** Everything that a calculator's link can hold. */
export function inputsOf({ fields, rulings, curves }: Calculator): Fields {
  return { ...fields, ...rulings, ...(curves && { pin: PIN }) };
}

export function headlineOf(declared: Calculator, values: Values, results: Results): string {
  return declared.headline?.(values) ?? Object.keys(results)[0] ?? '';
}

export function resultText(result: Result): string {
  if (typeof result === 'object') return percent(result);
  return typeof result === 'number' ? figure(result) : result;
}

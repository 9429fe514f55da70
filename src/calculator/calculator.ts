import type { Dice } from '../dice/die.ts';
import { checkDraft, type Checked, type Draft, type Problems } from './inputs/draft.ts';
import { text, type Fields, type Rulings, type Values, type ValuesOf } from './inputs/fields.ts';
import { readLink } from './inputs/link.ts';
import type { CommonValues } from './odds/common-values.ts';
import { headlineOf, type Odds, type Quantity } from './odds/outcomes.ts';
import type { Report } from './report/report.ts';
import type { Table } from './report/table.ts';
import type { Verdict } from './rolls/roll.ts';

/** Where rolls that build on one another have got to. All of it follows from the values, so a link carries it. */
export interface Standing<V> {
  readonly text: string;
  readonly begun: boolean;
  readonly over: boolean;
  /** The changes that take it back to its start. */
  readonly restart: Partial<V>;
  /** The label of the button that does so, where "Start again" will not do. */
  readonly restartLabel?: string;
}

export interface Declaration<F extends Fields, G extends Rulings, O extends Odds, V = ValuesOf<F & G>> {
  readonly title: string;
  readonly summary: string;
  readonly aliases: readonly string[];
  readonly fields: F;
  readonly rulings: G;
  /** Problems with values that are each good, but cannot be true together. */
  conflicts?(values: V): Problems | false;
  /** Fields that do nothing with these values. */
  unused?(values: V): readonly string[];
  /** Whether a worker is still busy with these values. Until it is done there is no forecast, and so no roll. */
  awaits?(values: V): boolean;
  odds(values: V): O;
  report(values: V, odds: O): Report;
  roll(values: V, dice: Dice): Verdict<V>;
  standing?(values: V): Standing<V>;
  /** Changes to make as a field is edited by hand, so that what has happened so far stays true. */
  settle?(values: V, edited: string): Partial<V>;
  /** Inputs that the odds can be drawn against. Giving any also lets readers pin a set-up. */
  readonly curves?: readonly string[];
  /** For a builder: the kind of item that it adds to the party, and the button that does so. */
  readonly saves?: { readonly kind: string; readonly label: string };
  /** Shown in print, and to readers without scripts. */
  readonly common: CommonValues<V> | (() => Table);
}

/** A declaration as the shared machinery sees it, whatever its fields. */
export type Calculator = Declaration<Fields, Rulings, Odds, Values>;

/** Infers the types of a calculator's values from its fields, and of its results from its odds. */
export function calculator<F extends Fields, G extends Rulings, O extends Odds>(
  declaration: Declaration<F, G, O>,
): Declaration<F, G, O> {
  return declaration;
}

/** A pinned set-up is a link inside the link. */
export const PIN = text('Pinned set-up', 500, { progress: true });

/** All that the odds depend on. */
export function inputsOf<F extends Fields, G extends Rulings>(declared: { fields: F; rulings: G }): F & G {
  return { ...declared.fields, ...declared.rulings };
}

/** All that a calculator's link can hold. */
export function linkFieldsOf(declared: Calculator): Fields {
  return { ...inputsOf(declared), ...(declared.curves && { pin: PIN }) };
}

export function checkInputs(declared: Calculator, draft: Draft): Checked {
  const { values, problems } = checkDraft(linkFieldsOf(declared), draft);
  return { values, problems: (Object.keys(problems).length === 0 && declared.conflicts?.(values)) || problems };
}

/** The values of a link that has to be good, such as one that an author wrote. */
export function valuesIn(declared: Calculator, query: string): Values {
  const { draft, refusal } = readLink(linkFieldsOf(declared), query);
  const { values, problems } = checkInputs(declared, draft);
  const problem = refusal ?? Object.entries(problems)[0]?.join(': ');
  if (problem) throw new RangeError(problem);
  return values;
}

/** What a calculator says about the next roll. */
export interface Forecast {
  readonly odds: Odds;
  readonly report: Report;
  /** What follows the answer. */
  readonly figure: Quantity;
  /** The key of the result that the figure is, if it is one. */
  readonly headline?: string;
  readonly standing?: Standing<Values>;
}

export function forecastOf(declared: Calculator, values: Values): Forecast {
  const odds = declared.odds(values);
  const report = declared.report(values, odds);
  const { key, value = '' } = report.figure === undefined ? (headlineOf(odds) ?? {}) : { value: report.figure };
  return { odds, report, figure: value, headline: key, standing: declared.standing?.(values) };
}

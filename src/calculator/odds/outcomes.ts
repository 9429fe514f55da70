import { figure, percent, wholePercent } from '../../dice/format.ts';
import type { Fraction } from '../../dice/fraction.ts';
import { mapValues } from '../inputs/fields.ts';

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

export interface Outcome<K extends string = string> {
  readonly key: K;
  readonly look: Look;
  readonly chance: Fraction;
  /** Its place in a group whose outcomes come and go with the inputs, so that two set-ups can be lined up. */
  readonly rank?: number;
}

/** Outcomes of which exactly one happens, so their chances sum to 1. */
export interface Group<K extends string = string> {
  readonly title: string;
  readonly outcomes: readonly Outcome<K>[];
}

export type Quantity = Fraction | number | string;

/** Anything that a calculator works out, under the key that tools know it by. */
export interface Result<K extends string = string, Q extends Quantity = Quantity> {
  readonly key: K;
  readonly name: string;
  readonly value: Q;
  /** How to show it, where the value alone would read badly. */
  readonly text?: string;
}

export interface Odds {
  readonly groups: Readonly<Record<string, Group>>;
  /** Results that belong to no group. */
  readonly others: readonly Result[];
  /** The key of the result that answers the question. By default, the first. */
  readonly headline?: string;
}

/** Every result's value, by its key. */
export type ResultsOf<O extends Odds> = {
  readonly [K in O['groups'][keyof O['groups']]['outcomes'][number]['key']]: Fraction;
} & { readonly [R in O['others'][number] as R['key']]: R['value'] };

export function group<K extends string>(
  title: string,
  looks: Record<NoInfer<K>, Look>,
  chances: Record<K, Fraction>,
): Group<K> {
  return { title, outcomes: Object.values(mapValues(chances, (chance, key) => ({ key, look: looks[key], chance }))) };
}

export function result<K extends string, Q extends Quantity>(key: K, name: string, value: Q): Result<K, Q> {
  return { key, name, value };
}

export function resultsIn({ groups, others }: Odds): Result[] {
  const outcomes = Object.values(groups).flatMap((each) => each.outcomes);
  return [...outcomes.map(({ key, look, chance }) => result(key, look.name, chance)), ...others];
}

export function byKey<O extends Odds>(odds: O): ResultsOf<O> {
  return Object.fromEntries(resultsIn(odds).map(({ key, value }) => [key, value])) as ResultsOf<O>;
}

export function headlineOf(odds: Odds): Result | undefined {
  return resultsIn(odds).find(({ key }) => key === (odds.headline ?? key));
}

export function sayQuantity(value: Quantity, exact?: boolean): string {
  if (typeof value === 'object') return exact ? percent(value) : wholePercent(value);
  return typeof value === 'number' ? figure(value) : value;
}

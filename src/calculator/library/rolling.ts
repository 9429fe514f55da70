import { showing } from '../../dice/showing.ts';
import { count } from '../../dice/format.ts';
import { diceFrom } from '../../dice/given-random.ts';
import type { Random } from '../../dice/random.ts';
import type { Calculator } from '../calculator.ts';
import type { Values } from '../inputs/fields.ts';
import { makeRoll, sayWhy, type RollRecord, type Thrown } from '../rolls/roll.ts';
import { checkType, wrongType } from './arguments.ts';

/** A roll as the library gives it: plain data, with the dice that made it. */
export interface Roll {
  /** The key of the result that came up, where there is one. */
  readonly outcome: string;
  /** The outcome in words. */
  readonly name: string;
  readonly why: string;
  readonly follows?: string;
  /** The id of the rule that decided it. */
  readonly rule: string;
  readonly dice: readonly Thrown[];
  /** Inputs that this roll makes or changes. */
  readonly set?: Values;
  /** What it adds to the tally of a series. */
  readonly gain?: number;
}

/** Freezes all that a value holds, so that no caller can change it under another. */
export function frozen<T>(value: T): T {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

export function rollRandom(calculator: Calculator, values: Values, random?: Random): RollRecord {
  if (random !== undefined && typeof random !== 'function') {
    wrongType('The source of randomness', 'a function such as Math.random', random);
  }
  return makeRoll(calculator, values, diceFrom(random));
}

export function rollThrown(calculator: Calculator, values: Values, totals: readonly number[]): RollRecord {
  checkType('Reading dice', 'list', totals);
  const record = makeRoll(calculator, values, showing(...totals));
  if (totals.length > record.dice.length) {
    throw new RangeError(`This roll takes ${count(record.dice.length, 'throw')}, not ${totals.length}.`);
  }
  return record;
}

export function publish(record: RollRecord, effect: { set?: Partial<Values>; gain?: number }): Roll {
  const { outcome, look, follows, rule, dice } = record;
  const entries = Object.entries({ follows, ...effect }).filter(([, value]) => value !== undefined);
  return frozen({ outcome, name: look.name, why: sayWhy(record), rule, dice, ...Object.fromEntries(entries) });
}

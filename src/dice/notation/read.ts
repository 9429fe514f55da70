import { planRoll, type RollPlan } from '../totals/roll-plan.ts';
import { check } from './check.ts';
import { mistakeIn, refusalOf } from './mend.ts';
import { DiceError } from './mistake.ts';
import { parse } from './parse.ts';
import type { Notation } from './tree.ts';

export interface Reading {
  readonly notation: Notation;
  readonly plan: RollPlan;
}

function readOnce(text: string): Reading {
  const notation = parse(text);
  check(text, notation);
  return { notation, plan: planRoll(notation) };
}

/** Reads a roll whose odds can be worked out, or throws a `DiceError`. */
export function readRoll(text: string): Reading {
  if (typeof text !== 'string') throw new TypeError(`A roll is text, such as "3d6", not ${typeof text}.`);
  try {
    return readOnce(text);
  } catch (error) {
    if (!(error instanceof DiceError)) throw error;
    throw refusalOf(text, error, readOnce);
  }
}

export function isRoll(text: string): boolean {
  return !mistakeIn(text, readOnce);
}

import { d, type Die } from '../../../dice/die.ts';
import { chance, chances, enumerate, totals } from '../../../dice/distribution.ts';
import type { Fraction } from '../../../dice/fraction.ts';

export const TWO_D6: Die = d(6, 2);
export const DEFAULT_TARGET = 7;
export const USUAL_TARGETS = { low: 6, high: 10 } as const;

export const OUTCOMES = ['success', 'mixed', 'failure'] as const;
export type Outcome = (typeof OUTCOMES)[number];

export const DANGERS = {
  safe: { hit: 'success', miss: 'mixed' },
  dangerous: { hit: 'success', miss: 'failure' },
  deadly: { hit: 'mixed', miss: 'failure' },
} as const satisfies Record<string, Record<'hit' | 'miss', Outcome>>;
export type Danger = keyof typeof DANGERS;

export interface Attempt {
  readonly bonus: number;
  readonly target: number;
  readonly danger: Danger;
}

export interface Attempted {
  readonly thrown: number;
  readonly total: number;
  readonly hit: boolean;
  readonly outcome: Outcome;
}

export function meets(thrown: number, bonus: number, target: number): boolean {
  return thrown + bonus >= target;
}

export function roll(thrown: number, { bonus, target, danger }: Attempt): Attempted {
  const hit = meets(thrown, bonus, target);
  return { thrown, total: thrown + bonus, hit, outcome: DANGERS[danger][hit ? 'hit' : 'miss'] };
}

export function rollOdds(attempt: Attempt): Record<Outcome, Fraction> {
  return chances(
    enumerate((dice) => roll(dice(TWO_D6), attempt).outcome),
    OUTCOMES,
  );
}

/** The chance of meeting a target, which Danger does not change. */
export function hitChance(bonus: number, target: number): Fraction {
  return chance(totals(TWO_D6), (thrown) => meets(thrown, bonus, target));
}

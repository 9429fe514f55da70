import { chain } from '../../../dice/chain.ts';
import { enumerate, grouped } from '../../../dice/distribution.ts';
import type { Fraction } from '../../../dice/fraction.ts';
import type { Rulings } from '../rulings.ts';
import { cast, type Cast, type CastRulings } from './cast.ts';
import { spellOf, type Casting } from './modifiers.ts';

export const FATIGUE_STEPS = ['none', 'winded', 'fatigued', 'exhausted', 'unconscious'] as const;
export type Fatigue = (typeof FATIGUE_STEPS)[number];

export function tires({ outcome, withWand }: Cast, tiring: Rulings['tiring']): boolean {
  return withWand === 'miscast' || (tiring === 'critical-too' && outcome === 'critical-failure');
}

/** Moves along the steps: forward for fatigue results, back for recovery. */
export function shifted(fatigue: Fatigue, steps: number): Fatigue {
  const at = FATIGUE_STEPS.indexOf(fatigue) + steps;
  return FATIGUE_STEPS[Math.min(Math.max(0, at), FATIGUE_STEPS.length - 1)] as Fatigue;
}

/** The chance of each state after each cast of a run, with every step's penalty applied to the casts that follow. */
export function fatigueRun(
  casting: Casting,
  casts: number,
  rulings: CastRulings & Pick<Rulings, 'tiring'>,
): (after: number, state: Fatigue) => Fraction {
  const moves = FATIGUE_STEPS.map((fatigue, step) => {
    if (fatigue === 'unconscious') return [{ value: step, weight: 1 }];
    const spell = spellOf({ ...casting, fatigue });
    return grouped(
      enumerate((dice) => cast(dice, spell, rulings)),
      (result) => step + Number(tires(result, rulings.tiring)),
    );
  });
  const run = chain(moves, FATIGUE_STEPS.indexOf(casting.fatigue), casts);
  return (after, state) => run(after, FATIGUE_STEPS.indexOf(state));
}

import { chain } from '../../../dice/chain.ts';
import { enumerate, grouped } from '../../../dice/distribution.ts';
import type { Fraction } from '../../../dice/fraction.ts';
import type { Rulings } from '../rulings.ts';
import { cast, type CastRulings } from './cast.ts';
import { FATIGUE_STEPS, tires, type Fatigue } from './fatigue.ts';
import { spellOf, type Casting } from './modifiers.ts';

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

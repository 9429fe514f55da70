import { chain } from '../../../dice/chain.ts';
import { chance, enumerate } from '../../../dice/distribution.ts';
import { HALF, sum, type Fraction } from '../../../dice/fraction.ts';
import type { Rulings } from '../rulings.ts';
import { cast, type CastRulings } from './cast.ts';
import { FATIGUE_STEPS, tires, type Fatigue } from './fatigue.ts';
import { spellOf, type Casting } from './modifiers.ts';

export type Caster = Omit<Casting, 'fatigue'> & CastRulings & Pick<Rulings, 'tiring'> & { readonly fatigue: Fatigue };

/** The chance that the next cast costs a step of fatigue. */
export function tiringChance(caster: Caster, fatigue: Casting['fatigue']): Fraction {
  const spell = spellOf({ ...caster, fatigue });
  return chance(
    enumerate((dice) => tires(cast(dice, spell, caster), caster.tiring)),
    Boolean,
  );
}

/** The chance of each state after so many casts, with every step's penalty applied to the casts that follow. */
export function fatigueAfter(caster: Caster): (casts: number, state: Fatigue) => Fraction {
  const moves = FATIGUE_STEPS.map((fatigue, step) => {
    if (fatigue === 'unconscious') return [{ value: step, weight: 1n }];
    const { numerator, denominator } = tiringChance(caster, fatigue);
    return [
      { value: step, weight: denominator - numerator },
      { value: step + 1, weight: numerator },
    ];
  });
  const after = chain(moves, FATIGUE_STEPS.indexOf(caster.fatigue));
  return (casts, state) => after(casts, FATIGUE_STEPS.indexOf(state));
}

/** After how many casts the caster is more likely than not to be this tired or worse, if ever. */
export function castsUntil(caster: Caster, state: Fatigue): number | undefined {
  const before = FATIGUE_STEPS.slice(FATIGUE_STEPS.indexOf(caster.fatigue), FATIGUE_STEPS.indexOf(state));
  if (before.some((fatigue) => fatigue === 'unconscious' || tiringChance(caster, fatigue).isZero())) return undefined;
  const after = fatigueAfter(caster);
  let casts = 0;
  while (sum(before.map((fatigue) => after(casts, fatigue))).atLeast(HALF)) casts++;
  return casts;
}

import type { Dice } from '~/dice/die.ts';
import { total } from '~/dice/modifiers.ts';
import { check, type Check, type CheckRulings } from '~/games/d100/rules/check.ts';
import { D100 } from '~/games/d100/rules/dice.ts';
import { scoreTerms } from '~/games/d100/rules/difficulty.ts';

type Values = Record<'rating' | 'difficulty' | 'helpers', number> & CheckRulings;

const finalRating = ({ rating, difficulty, helpers }: Values): number => total(scoreTerms(rating, difficulty, helpers));
const checked = (values: Values, dice: Dice): Check => check(dice(D100), finalRating(values), values);

export default {
  check: {
    'final-rating': finalRating,
    margin: (values: Values, dice: Dice): number => checked(values, dice).margin,
    degrees: (values: Values, dice: Dice): number => checked(values, dice).degrees,
  },
};

import { defaultsOf, ruling, type ValuesOf } from '../../calculator/inputs/fields.ts';

export const RULINGS = {
  degrees: ruling('Counting degrees of success', 'degrees-of-success', {
    example: 'One per full ten of margin, at least one',
    'one-plus': 'One, plus one per full ten of margin',
  }),
  'narrow-failure': ruling('A miss by less than ten', 'degrees-of-failure', {
    zero: 'A plain failure, with no degrees',
    one: 'One degree of failure',
  }),
  'both-fail': ruling('When both sides fail', 'opposed-rolls', {
    nobody: 'Nobody wins',
    reroll: 'Roll again',
    defender: 'The defender wins',
    closer: 'The closer miss wins',
  }),
};

export type Rulings = ValuesOf<typeof RULINGS>;
export const DEFAULT_RULINGS: Rulings = defaultsOf(RULINGS);

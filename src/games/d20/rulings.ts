import { defaultsOf, ruling, type ValuesOf } from '../../calculator/inputs/fields.ts';

export const RULINGS = {
  'natural-20': ruling('Re-rolling a natural 20', 'critical-success', {
    best: 'Keep the better total',
    replace: 'The new total stands',
  }),
  automatic: ruling('Automatic success', 'automatic-success', {
    always: 'Succeeds on any die',
    'except-critical': 'A critical failure die still fails',
  }),
  miscast: ruling('When a low die miscasts', 'miscast', {
    failed: 'Whenever the check misses the DC',
    always: 'Even if the total meets the DC',
    last: 'Only if it is no partial success',
  }),
  wandless: ruling('A partial success with no wand', 'conditional-modifiers', {
    all: 'Becomes a critical failure',
    'except-partial': 'Stays a partial success',
  }),
  tiring: ruling('What tires a caster', 'fatigue', {
    miscast: 'Only a miscast',
    'critical-too': 'A miscast or a critical failure',
  }),
  'duel-tie': ruling('A tie in a duel', 'dueling', {
    totals: 'Equal totals',
    dice: 'Equal first dice',
  }),
};

export type Rulings = ValuesOf<typeof RULINGS>;
export const DEFAULT_RULINGS: Rulings = defaultsOf(RULINGS);

import { ruling, type ValuesOf } from '../../calculator/inputs/fields.ts';

export const RULINGS = {
  deadly: ruling('Deadly twice over', 'conditions', {
    worse: 'Each cause makes the roll a step worse',
    once: 'Deadly counts only once',
  }),
};

export type Rulings = ValuesOf<typeof RULINGS>;

import type { Term } from '../../../dice/modifiers.ts';

export const VERY_EASY = 60;
export const INCREDIBLY_DIFFICULT = -60;
export const DIFFICULTY_STEP = 5;
export const HELPER_BONUS = 10;

/** What goes into the final rating that a d100 is rolled against. */
export function scoreTerms(rating: number, difficulty: number, helpers: number): Term[] {
  return [
    { label: 'rating', value: rating, base: true },
    { label: 'difficulty', value: difficulty },
    { label: 'teamwork', value: helpers * HELPER_BONUS },
  ];
}

import { d, type Die } from '../../../dice/die.ts';
import type { Outcome } from './roll.ts';

export const DIVINATION_TARGETS = { low: 7, high: 12 } as const;

export const MEDIUMS = {
  tarot: { name: 'Tarot cards', modifier: 0, note: 'Carries no special limit.' },
  palmistry: { name: 'Palmistry', modifier: 0, note: 'Only about the palm’s owner.' },
  crystal: { name: 'Crystal gazing', modifier: -1, note: 'Clearer, more detailed visions on a success.' },
  omens: { name: 'Omen reading', modifier: -2, note: 'Nearly anything with both pattern and chance.' },
} as const;
export type Medium = keyof typeof MEDIUMS;

export const D6: Die = d(6);
export const LEAST_STUDY = 1;

export function studyTurns(d6: number, rank: number): number {
  return Math.max(LEAST_STUDY, d6 - rank);
}

/** Asking how to destroy the Dark Lord replaces the 2d6 roll. */
export function askToDestroy(d6: number, characterRank: number): Outcome {
  return d6 <= characterRank ? 'success' : 'failure';
}

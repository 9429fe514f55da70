import type { Rulings } from '../rulings.ts';
import type { Cast } from './cast.ts';

export const FATIGUE_STEPS = ['none', 'winded', 'fatigued', 'exhausted', 'unconscious'] as const;
export type Fatigue = (typeof FATIGUE_STEPS)[number];

export function tires({ outcome, withWand }: Pick<Cast, 'outcome' | 'withWand'>, tiring: Rulings['tiring']): boolean {
  return withWand === 'miscast' || (tiring === 'critical-too' && outcome === 'critical-failure');
}

/** Moves along the steps: forward for fatigue results, back for recovery. */
export function shifted(fatigue: Fatigue, steps: number): Fatigue {
  const at = FATIGUE_STEPS.indexOf(fatigue) + steps;
  return FATIGUE_STEPS[Math.min(Math.max(0, at), FATIGUE_STEPS.length - 1)] as Fatigue;
}

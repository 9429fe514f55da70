import type { Danger } from './roll.ts';

/** A roll's Danger, or the end of the scale, where no dice are thrown. */
export type Stakes = Danger | 'fails';

/** The stakes once one more thing makes a roll Deadly. */
export function madeDeadly(stakes: Stakes): Stakes {
  // Safe and Deadly cancel.
  if (stakes === 'safe') return 'dangerous';
  if (stakes === 'dangerous') return 'deadly';
  // A Deadly roll made worse fails outright.
  return 'fails';
}

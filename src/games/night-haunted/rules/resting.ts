/** The Fatigue that a turn of rest clears, and the Strength that it restores. */
export const REST_RECOVERY = 1;
export const COMFORTS = ['food', 'drink', 'warmth'] as const;
/** What each comfort adds to both. */
export const COMFORT_RECOVERY = 1;

/** What a rest has to make good. */
export interface Weariness {
  /** Strength. */
  readonly lost: number;
  readonly fatigue: number;
}

export function recoveryPerTurn(comforts: number): number {
  return REST_RECOVERY + comforts * COMFORT_RECOVERY;
}

export function restOneTurn({ lost, fatigue }: Weariness, comforts: number): Weariness {
  const recovery = recoveryPerTurn(comforts);
  return { lost: Math.max(0, lost - recovery), fatigue: Math.max(0, fatigue - recovery) };
}

/** Both mend together, so the greater sets the time. */
export function turnsToRecover({ lost, fatigue }: Weariness, comforts: number): number {
  return Math.ceil(Math.max(lost, fatigue) / recoveryPerTurn(comforts));
}

import { d, type Die } from '../../../dice/die.ts';
import { chances, enumerate } from '../../../dice/distribution.ts';
import type { Fraction } from '../../../dice/fraction.ts';

export const LOCATION_DIE: Die = d(6);
/** In the order of that die's faces. */
export const INJURY_LOCATIONS = ['left-leg', 'right-leg', 'left-arm', 'right-arm', 'torso', 'head'] as const;
export type Location = (typeof INJURY_LOCATIONS)[number];

export const SEVERITY_DIE: Die = d(6);
export const GRIEVOUS_FACE = 1;
export const SEVERE_FACES = { low: 2, high: 5 } as const;
export const MINOR_FACE = 6;
export type Severity = 'grievous' | 'severe' | 'minor';

export const INJURY_OUTCOMES = ['dying', 'severe', 'minor'] as const;
export type InjuryOutcome = (typeof INJURY_OUTCOMES)[number];

export interface Injury {
  readonly location: Location;
  readonly severity: Severity;
  /** Whether that location was injured already. */
  readonly second: boolean;
  readonly outcome: InjuryOutcome;
}

export function severityOf(die: number): Severity {
  if (die === GRIEVOUS_FACE) return 'grievous';
  if (die === MINOR_FACE) return 'minor';
  return 'severe';
}

export function injure(locationDie: number, severityDie: number, injured: readonly Location[]): Injury {
  const location = INJURY_LOCATIONS[locationDie - 1] as Location;
  const [severity, second] = [severityOf(severityDie), injured.includes(location)];
  return { location, severity, second, outcome: second || severity === 'grievous' ? 'dying' : severity };
}

export function injuryOdds(injured: readonly Location[]): Record<InjuryOutcome, Fraction> {
  const every = enumerate((dice) => injure(dice(LOCATION_DIE), dice(SEVERITY_DIE), injured).outcome);
  return chances(every, INJURY_OUTCOMES);
}

/** The chance that one of the next two Injuries means Dying. */
export function dyingWithinTwo(injured: readonly Location[]): Fraction {
  const { dying } = injuryOdds(injured);
  // Whoever gets through the first has one more location injured, and the die favours none.
  const next = injuryOdds(INJURY_LOCATIONS.slice(0, injured.length + 1)).dying;
  return dying.plus(dying.complement().times(next));
}

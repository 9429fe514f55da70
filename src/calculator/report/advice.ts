import { percent, wholePercent } from '../../dice/format.ts';
import type { Fraction } from '../../dice/fraction.ts';

/** A chance that is set against another, with decimals if it would otherwise look the same. */
export function distinctPercent(chance: Fraction, other: Fraction): string {
  return wholePercent(chance) === wholePercent(other) ? percent(chance) : wholePercent(chance);
}

/** What a change, such as "+1", would buy. */
export function whatIf(change: string, now: Fraction, then: Fraction): string {
  if (now.equals(then)) return `${change} would change nothing.`;
  return percent(now) === percent(then)
    ? `${change} would hardly change it.`
    : `${change} would make it ${distinctPercent(then, now)}.`;
}

import type { Totals } from './series.ts';

/** How some totals will be worked out, and at what cost. Making a plan does none of the work. */
export interface Plan {
  /** No total lies outside these. */
  readonly low: number;
  readonly high: number;
  /** About how many totals there are, erring high. */
  readonly size: number;
  /** The length of the largest weight. */
  readonly bits: number;
  readonly steps: number;
  /** Where the totals are a plain sum of like dice, one of them. */
  readonly each?: { readonly die: DiePlan; readonly count: number };
  run(): Totals;
}

export interface DiePlan extends Plan {
  /** How many terms its `differences` have. */
  readonly changes: number;
}

/** The steps in one multiplication and addition, of weights so many bits long. Fitted to timings in V8. */
export function stepsToMultiply(bits: number, otherBits: number): number {
  return 2 + (bits + otherBits) / 700 + (bits * otherBits) / 90_000;
}

/** The steps in making one total's object, and in the garbage that it leaves. */
export function stepsToHold(bits: number): number {
  return 4 + bits / 400;
}

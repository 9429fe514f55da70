import { range } from '../range.ts';
import { accumulate, addInto, differences, emptyRow, fromRow, highest, lowest, product, shifted } from './series.ts';
import type { Totals } from './series.ts';

/** One face, taken as the lowest that is kept. */
interface Threshold {
  readonly face: number;
  readonly weight: bigint;
  /** The weight of this face and all below it. */
  readonly upTo: bigint;
  /** The powers of R, below. */
  readonly powers: readonly Totals[];
  /** The ways for the dice that are not above it to leave it the lowest kept, as more and more dice are not. */
  ways: bigint;
  /** Those ways in which every dropped die is below it already, times one more die below. */
  excess: bigint;
}

/** The binomial coefficients of n. */
function choices(n: number): bigint[] {
  const row = [1n];
  for (let k = 1; k <= n; k++) row.push(((row[k - 1] as bigint) * BigInt(n - k + 1)) / BigInt(k));
  return row;
}

function thresholdsOf(faces: Totals, kept: number, dropped: number): Threshold[] {
  const steps = differences(faces);
  let [below, powers]: [bigint, Totals[]] = [0n, []];
  return faces.map(({ value: face, weight }) => {
    const rest = steps.filter(({ value }) => value > face);
    if (rest.length !== powers[1]?.length) {
      powers = [[{ value: 0, weight: 1n }], rest];
      while (powers.length < kept) powers.push(product(powers.at(-1) as Totals, rest));
    }
    const excess = below ** BigInt(dropped + 1);
    below += weight;
    return { face, weight, upTo: below, powers, ways: below ** BigInt(dropped), excess };
  });
}

/**
 * The sum of the highest dice. Fix the lowest kept face t, of weight w, and the number a of dice above it. Each of
 * those is (w·xᵗ⁺¹ + R) / (1 − x), where R is the die's differences past t, and is the same for a whole run of faces.
 * So the binomial theorem gives their sum in few terms, and Horner's rule makes the divisions once for all faces.
 */
export function keepHighest(die: Totals, count: number, kept: number): Totals {
  const faces = shifted(die, -lowest(die));
  const dropped = count - kept;
  const thresholds = thresholdsOf(faces, kept, dropped);
  const row = emptyRow(highest(faces) * kept + 1);
  const whichAbove = choices(count);
  for (const above of range(0, kept - 1).reverse()) {
    accumulate(row);
    const [binomials, whichBelow] = [choices(above), choices(count - above - 1)[dropped] as bigint];
    for (const threshold of thresholds) {
      const { face, weight, upTo, powers } = threshold;
      // One more die is at t or below, but no more than the dropped dice may be below.
      threshold.ways = threshold.ways * upTo - whichBelow * threshold.excess;
      threshold.excess *= weight;
      let factor = (whichAbove[above] as bigint) * threshold.ways;
      binomials.forEach((binomial, plain) => {
        const offset = (kept - above + plain) * face + plain;
        addInto(row, powers[above - plain] as Totals, binomial * factor, offset);
        factor *= weight;
      });
    }
  }
  return fromRow(row, lowest(die) * kept);
}

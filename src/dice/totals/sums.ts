import type { Weighted } from '../distribution.ts';
import { accumulate, addInto, differences, emptyRow, fromRow, highest, lowest, shifted } from './series.ts';
import type { Totals } from './series.ts';

/**
 * The sum of like dice, by J. C. P. Miller's recurrence. If F = Pⁿ then P·xF′ = n·xP′·F, which gives each weight of F
 * from earlier ones. Both sides are first multiplied by (1 − x)², which leaves a plain die of any size three terms.
 */
export function sumOf(die: Totals, count: number): Totals {
  if (count === 1) return die;
  const faces = shifted(die, -lowest(die));
  const span = highest(faces);
  const slopes = faces.map(({ value, weight }) => ({ value, weight: weight * BigInt(value * count) }));
  const [left, right] = [emptyRow(span + 3), emptyRow(span + 3)];
  addInto(left, differences(differences(faces)), 1n, 0);
  if (span > 0) addInto(right, differences(differences(slopes)), 1n, 0);
  const terms = left
    .map((weight, back) => ({ back, weight, fixed: (right[back] as bigint) + BigInt(back) * weight }))
    .filter(({ back, weight, fixed }) => back > 0 && (weight !== 0n || fixed !== 0n));

  const first = (faces[0] as Weighted<number>).weight;
  const row = [first ** BigInt(count)];
  for (let at = 1; at <= span * count; at++) {
    const place = BigInt(at);
    let sum = 0n;
    for (const { back, weight, fixed } of terms) {
      if (back > at) break;
      sum += (fixed - place * weight) * (row[at - back] as bigint);
    }
    row.push(sum / (place * first));
  }
  return fromRow(row, lowest(die) * count);
}

/** Adds like dice to some totals one at a time, each by a sliding window. */
export function withDice(totals: Totals, die: Totals, count: number): Totals {
  const steps = differences(die);
  let sum = totals;
  for (let added = 0; added < count; added++) {
    const low = lowest(sum) + lowest(die);
    const row = emptyRow(highest(sum) + highest(die) - low + 1);
    for (const { value, weight } of steps) addInto(row, sum, weight, value - low);
    accumulate(row);
    sum = fromRow(row, low);
  }
  return sum;
}

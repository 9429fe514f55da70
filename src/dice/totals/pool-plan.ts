import { MOST_EXPLOSIONS } from '../notation/meaning.ts';
import type { Pool } from '../notation/tree.ts';
import { keepHighest } from './keep.ts';
import { oneDie } from './one-die.ts';
import { stepsToHold, stepsToMultiply, type DiePlan, type Plan } from './plan.ts';
import { negated } from './series.ts';
import { sumOf } from './sums.ts';

/** Worked out from the pool's numbers alone, since even one die can have 100,000 totals. */
function diePlan(pool: Pool): DiePlan {
  const { low, high, reroll, explodes, counts } = pool;
  const throws = explodes ? MOST_EXPLOSIONS + 1 : 1;
  const bits = Math.log2(high - low + 1) * throws * (reroll?.once ? 2 : 1);
  const size = high * throws - low + 1;
  const steps = size * 5 * stepsToHold(bits);
  const changes = Math.min(size + 1, throws * (reroll ? (reroll.relation === '=' ? 4 : 3) : 2));
  const shape = counts ? { low: 0, high: 1, size: 2, changes: 3 } : { low, high: high * throws, size, changes };
  return { ...shape, bits, steps, run: () => oneDie(pool) };
}

function stepsToKeep(die: DiePlan, count: number, kept: number): number {
  const runs = die.changes - 1;
  // The terms in a power of the die's differences. On average, half of them lie above the lowest kept face.
  const terms = (power: number): number =>
    runs === 1 ? 1 : Math.min((power * die.size) / 2, ((power + 1) * power * runs) / (runs > 3 ? 4 : 3)) + 1;
  let steps = kept * kept * die.size * stepsToMultiply(die.bits * count, 0) * 0.6 + kept * count * 4;
  for (let power = 0; power < kept; power++) {
    const [own, other] = [die.bits * power * (runs === 1 ? 0 : 1), die.bits * (count - power)];
    steps +=
      die.size *
      (kept - power) *
      (terms(power) * stepsToMultiply(own, other) + stepsToMultiply(other, kept + die.bits));
    steps += ((runs * runs) / 2) * terms(power) * stepsToMultiply(own, die.bits);
  }
  return steps + die.size * 4 * stepsToMultiply(die.bits * count, die.bits * count);
}

export function poolPlan(pool: Pool): Plan {
  const { count, keep } = pool;
  const die = diePlan(pool);
  const kept = keep?.count ?? count;
  const [low, high, bits] = [die.low * kept, die.high * kept, die.bits * count];
  const size = high - low + 1;
  const shape = { low, high, size, bits };
  const steps = die.steps + size * stepsToHold(bits);
  if (keep && kept < count) {
    return {
      ...shape,
      steps: steps + stepsToKeep(die, count, kept),
      run: () =>
        keep.highest ? keepHighest(die.run(), count, kept) : negated(keepHighest(negated(die.run()), count, kept)),
    };
  }
  const recurrence = count === 1 ? 0 : size * (die.changes * 1.5 + 2) * (2 + stepsToMultiply(bits, die.bits + 64));
  return { ...shape, steps: steps + recurrence, each: { die, count }, run: () => sumOf(die.run(), count) };
}

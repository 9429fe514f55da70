import { LARGEST_NUMBER, MOST_MEGABYTES, MOST_STEPS, withCommas } from '../notation/limits.ts';
import { DiceError } from '../notation/mistake.ts';
import { partsOf, type Expression, type Notation, type Place } from '../notation/tree.ts';
import { operationPlan } from './operation-plan.ts';
import { stepsToHold, stepsToMultiply, type Plan } from './plan.ts';
import { poolPlan } from './pool-plan.ts';

/** What a total takes up besides its weight's digits. */
const BYTES_A_TOTAL = 100;

export interface RollPlan {
  readonly left: Plan;
  readonly right?: Plan;
}

function refuseHeavy(place: Place, need: string, limit: number): never {
  const message = `This is too heavy to work out exactly: it would take more than the limit of ${withCommas(limit)} ${need}.`;
  throw new DiceError(`${message} Try fewer or smaller dice.`, place);
}

function planOf(part: Expression): Plan {
  if (part.kind === 'constant') {
    const { value } = part;
    return { low: value, high: value, size: 1, bits: 0, steps: 0, run: () => [{ value, weight: 1n }] };
  }
  const plan =
    part.kind === 'pool' ? poolPlan(part) : operationPlan(planOf(part.left), part.operator, planOf(part.right));
  if (Math.max(plan.high, -plan.low) > LARGEST_NUMBER) {
    throw new DiceError(`This could pass the limit on totals, which is ${withCommas(LARGEST_NUMBER)}.`, part);
  }
  if (plan.size * (BYTES_A_TOTAL + plan.bits / 8) > MOST_MEGABYTES * 1e6) refuseHeavy(part, 'MB', MOST_MEGABYTES);
  if (plan.steps > MOST_STEPS) refuseHeavy(part, 'steps', MOST_STEPS);
  return plan;
}

/** The steps in a whole answer: both sides, their comparison, and each total's chance in lowest terms. */
export function stepsOf({ left, right }: RollPlan): number {
  const comparing = right ? right.steps + (left.size + right.size) * stepsToMultiply(left.bits, right.bits) : 0;
  const reducing = 10 * stepsToHold(left.bits) + stepsToMultiply(left.bits, left.bits);
  return left.steps + left.size * reducing + comparing;
}

/** Throws a `DiceError` for a roll that is too heavy, or that could divide by 0. */
export function planRoll(notation: Notation): RollPlan {
  const { left, comparison } = notation;
  const plan = { left: planOf(left), right: comparison && planOf(comparison.right) };
  // Only a divisor's own totals can say whether it steps over 0, as 2*d2-3 does.
  const doubtful = partsOf(notation)
    .flatMap((part) => (part.kind === 'operation' && part.operator === '/' ? [part.right] : []))
    .map((divisor) => ({ divisor, own: planOf(divisor) }))
    .filter(({ own }) => own.low <= 0 && own.high >= 0);
  const steps = doubtful.reduce((sum, { own }) => sum + own.steps, stepsOf(plan));
  if (steps > MOST_STEPS) refuseHeavy({ start: left.start, end: (comparison?.right ?? left).end }, 'steps', MOST_STEPS);
  for (const { divisor, own } of doubtful) {
    if (own.run().some(({ value }) => value === 0)) throw new DiceError('This divisor can be 0.', divisor);
  }
  return plan;
}

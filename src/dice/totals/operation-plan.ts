import { paired } from '../distribution.ts';
import { operate } from '../notation/meaning.ts';
import type { Operator } from '../notation/tree.ts';
import { stepsToHold, stepsToMultiply, type Plan } from './plan.ts';
import { negated, product, sorted } from './series.ts';
import { withDice } from './sums.ts';

/** A look-up in a map, and the objects that go with it. */
const STEPS_TO_PAIR = 16;

type Shape = Pick<Plan, 'low' | 'high' | 'size' | 'bits'>;

function shapeOf(left: Plan, operator: Operator, right: Plan): Shape {
  // A quotient is greatest where its divisor is nearest to 0.
  const inner = operator === '/' ? [-1, 1].filter((each) => right.low < each && each < right.high) : [];
  const others = [right.low, right.high, ...inner].filter((each) => operator !== '/' || each !== 0);
  const ends = [left.low, left.high].flatMap((one) => others.map((other) => operate(one, operator, other)));
  const [low, high] = ends.length > 0 ? [Math.min(...ends), Math.max(...ends)] : [0, 0];
  // A large times table holds well under half of the numbers that it spans.
  const filled = operator === '*' && Math.min(left.size, right.size) >= 20 ? 0.4 : 1;
  return { low, high, size: Math.min((high - low) * filled + 1, left.size * right.size), bits: left.bits + right.bits };
}

function negative<P extends Plan>(plan: P): P {
  const each = plan.each && { ...plan.each, die: negative(plan.each.die) };
  const steps = plan.steps + plan.size * stepsToHold(0);
  return { ...plan, low: 0 - plan.high, high: 0 - plan.low, steps, each, run: () => negated(plan.run()) };
}

/** Works for any operator, however far apart the totals lie. */
function byPairs(left: Plan, operator: Operator, right: Plan): Plan {
  const pairs = left.size * right.size * (STEPS_TO_PAIR + 2 * stepsToMultiply(left.bits, right.bits));
  const shape = shapeOf(left, operator, right);
  return {
    ...shape,
    steps: left.steps + right.steps + pairs + shape.size * STEPS_TO_PAIR,
    run: () => sorted(paired(right.run(), left.run(), (other, one) => operate(one, operator, other))),
  };
}

function byRow(left: Plan, right: Plan): Plan {
  const shape = shapeOf(left, '+', right);
  const pairs = left.size * right.size * stepsToMultiply(left.bits, right.bits);
  const row = shape.high - shape.low + shape.size * stepsToHold(shape.bits);
  return { ...shape, steps: left.steps + right.steps + pairs + row, run: () => product(left.run(), right.run()) };
}

function dieByDie(left: Plan, right: Plan): Plan[] {
  if (!right.each) return [];
  const { die, count } = right.each;
  const shape = shapeOf(left, '+', right);
  const [length, bits] = [
    left.high - left.low + (right.size * (count + 1)) / (2 * count),
    left.bits + right.bits * 0.7,
  ];
  const window = (die.changes + 1) * stepsToMultiply(bits, die.bits) + stepsToHold(bits);
  const steps = left.steps + die.steps + count * length * window;
  return [{ ...shape, steps, run: () => withDice(left.run(), die.run(), count) }];
}

/** The cheapest way to the totals of an operation. */
export function operationPlan(left: Plan, operator: Operator, right: Plan): Plan {
  if (operator === '-') return operationPlan(left, '+', negative(right));
  if (operator !== '+') return byPairs(left, operator, right);
  const ways = [byPairs(left, operator, right), byRow(left, right), ...dieByDie(left, right), ...dieByDie(right, left)];
  return ways.reduce((best, next) => (next.steps < best.steps ? next : best));
}

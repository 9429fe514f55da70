import { commonMultiple, totalWeight, type Distribution } from './distribution.ts';
import { Fraction } from './fraction.ts';

/** The chance of being in a state after some number of steps. */
export type Chain = (steps: number, state: number) => Fraction;

/**
 * Follows a series in which each roll depends only on the state that the last one left, as far as it is asked to.
 * States are numbered from 0, and `moves[state]` says where one roll leads from there.
 */
export function chain(moves: readonly Distribution<number>[], start: number): Chain {
  const common = commonMultiple(moves.map(totalWeight));
  const scaled = moves.map((move) => {
    const scale = common / totalWeight(move);
    return move.map(({ value, weight }) => ({ to: value, weight: weight * scale }));
  });
  let weights = moves.map((_, state): bigint => (state === start ? 1n : 0n));
  const history = [weights];

  function step(): void {
    const next = weights.map(() => 0n);
    weights.forEach((held, state) => {
      if (held === 0n) return;
      for (const { to, weight } of scaled[state] ?? []) next[to] = (next[to] ?? 0n) + held * weight;
    });
    history.push((weights = next));
  }

  return (steps, state) => {
    while (history.length <= steps) step();
    const weight = history[steps]?.[state];
    if (weight === undefined) throw new RangeError(`This series has no state ${state} after ${steps} steps.`);
    return new Fraction(weight, common ** BigInt(steps));
  };
}

import { totalWeight, type Distribution } from './distribution.ts';
import { Fraction } from './fraction.ts';

/** The chance of being in a state after some number of steps. */
export type Chain = (steps: number, state: number) => Fraction;

/**
 * Follows a run of rolls in which each roll depends only on the state that the last one left. States are numbered from
 * 0, and `moves[state]` says where one roll leads from there.
 */
export function chain(moves: readonly Distribution<number>[], start: number, length: number): Chain {
  const outOf = moves.map(totalWeight);
  const common = outOf.reduce((multiple, total) => multiple * new Fraction(multiple, total).denominator, 1n);
  const scaled = moves.map((move, state) => {
    const scale = common / BigInt(outOf[state] ?? 1);
    return move.map(({ value, weight }) => ({ to: value, weight: BigInt(weight) * scale }));
  });

  let weights = moves.map((_, state): bigint => (state === start ? 1n : 0n));
  const history = [weights];
  for (let step = 0; step < length; step++) {
    const next = weights.map(() => 0n);
    weights.forEach((held, state) => {
      if (held === 0n) return;
      for (const { to, weight } of scaled[state] ?? []) next[to] = (next[to] ?? 0n) + held * weight;
    });
    history.push((weights = next));
  }

  return (steps, state) => {
    const weight = history[steps]?.[state];
    if (weight === undefined) throw new RangeError(`This run has no state ${state} after ${steps} steps.`);
    return new Fraction(weight, common ** BigInt(steps));
  };
}

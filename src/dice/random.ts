import type { Dice } from './die.ts';

/** A source of randomness with the contract of `Math.random`: at least 0, and below 1. */
export type Random = () => number;

const VALUES = 2 ** 32;

function secureRandom(): number {
  const [value = 0] = crypto.getRandomValues(new Uint32Array(1));
  return value / VALUES;
}

/** Draws that fall past the last whole bucket are thrown away, so that no face is favoured. */
function below(sides: number, random: Random): number {
  const face = Math.floor((random() * VALUES) / Math.floor(VALUES / sides));
  return face < sides ? face : below(sides, random);
}

export function randomDice(random: Random = secureRandom): Dice {
  return ({ count, low, high }) => {
    let total = 0;
    for (let thrown = 0; thrown < count; thrown++) total += low + below(high - low + 1, random);
    return total;
  };
}

import type { Dice } from './die.ts';

/** A source of randomness with the contract of `Math.random`: at least 0, and below 1. */
export type Random = () => number;

const VALUES = 2 ** 32;
const ATTEMPTS = 100;

function secureRandom(): number {
  const [value = 0] = crypto.getRandomValues(new Uint32Array(1));
  return value / VALUES;
}

/** Draws that fall past the last whole bucket are thrown away, so that no face is favoured. */
function below(sides: number, random: Random): number {
  const bucket = Math.floor(VALUES / sides);
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const draw = random();
    if (typeof draw !== 'number' || !(draw >= 0 && draw < 1)) {
      throw new RangeError(`The source of randomness must give a number from 0 up to but not 1, not ${draw}.`);
    }
    const face = Math.floor((draw * VALUES) / bucket);
    if (face < sides) return face;
  }
  throw new RangeError('The source of randomness is stuck just below 1.');
}

export function randomDice(random: Random = secureRandom): Dice {
  return ({ count, low, high }) => {
    let total = 0;
    for (let thrown = 0; thrown < count; thrown++) total += low + below(high - low + 1, random);
    return total;
  };
}

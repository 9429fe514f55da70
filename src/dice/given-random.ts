import type { Dice } from './die.ts';
import { randomDice, type Random } from './random.ts';

/** For those that are thrown away, which a sound source next to never gives. */
const SPARE_DRAWS = 100;

/** Dice for the library, where a caller may give a source of randomness, and it may be a faulty one. */
export function diceFrom(random?: Random): Dice {
  if (random === undefined) return randomDice();
  return (die) => {
    let draws = 0;
    return randomDice(() => {
      if (draws++ >= die.count + SPARE_DRAWS) throw new RangeError('The source of randomness is stuck just below 1.');
      const draw = random();
      if (typeof draw === 'number' && draw >= 0 && draw < 1) return draw;
      throw new RangeError(`The source of randomness must give a number from 0 up to but not 1, not ${draw}.`);
    })(die);
  };
}

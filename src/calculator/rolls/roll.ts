import { showing, UNTHROWN, type Dice } from '../../dice/die.ts';
import { count } from '../../dice/format.ts';
import { randomDice, type Random } from '../../dice/random.ts';
import { checkType, wrongType } from '../library/arguments.ts';
import type { Rolled } from '../calculator.ts';

export interface Thrown {
  /** Tells apart the throws of one roll. */
  readonly label: string;
  /** Such as "2d6". */
  readonly die: string;
  readonly total: number;
}

/** A roll as the library gives it: plain data, with the dice that made it. */
export interface Roll extends Omit<Rolled, 'look'> {
  /** The outcome in words. */
  readonly name: string;
  readonly dice: readonly Thrown[];
}

type Mechanic = (dice: Dice) => Rolled;

function play(mechanic: Mechanic, source: Dice): Roll {
  const dice: Thrown[] = [];
  const { look, ...rolled } = mechanic((die, label = die.name) => {
    const total = source(die, label);
    if (total !== UNTHROWN) dice.push({ label, die: die.name, total });
    return total;
  });
  return { ...rolled, name: look.name, dice };
}

export function playRandom(mechanic: Mechanic, random?: Random): Roll {
  if (random !== undefined && typeof random !== 'function') {
    wrongType('The source of randomness', 'a function such as Math.random', random);
  }
  return play(mechanic, randomDice(random));
}

export function playThrown(mechanic: Mechanic, totals: readonly number[]): Roll {
  checkType('Reading dice', 'list', totals);
  const roll = play(mechanic, showing(...totals));
  if (totals.length > roll.dice.length) {
    throw new RangeError(`This roll takes ${count(roll.dice.length, 'throw')}, not ${totals.length}.`);
  }
  return roll;
}

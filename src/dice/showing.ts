import { UNTHROWN, type Dice } from './die.ts';

/** Dice that show these totals, in order, and refuse any that is missing or that the die cannot show. */
export function showing(...totals: number[]): Dice {
  let next = 0;
  return (die, label = die.name) => {
    const total = totals[next++];
    const [least, most] = [die.low * die.count, die.high * die.count];
    if (total === undefined && die.optional) return UNTHROWN;
    if (total === undefined) throw new RangeError(`This roll needs another die: ${label}.`);
    if (!Number.isInteger(total) || total < least || total > most) {
      throw new RangeError(`${label} takes a whole number from ${least} to ${most}, not ${total}.`);
    }
    return total;
  };
}

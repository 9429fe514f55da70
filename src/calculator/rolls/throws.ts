import { UNTHROWN, type Die } from '../../dice/die.ts';
import { randomDice } from '../../dice/random.ts';
import type { Calculator, Rolled, Run } from '../calculator.ts';
import type { Reading } from '../inputs/entry.ts';
import type { Values } from '../inputs/fields.ts';
import { quoted, wholeNumbers } from '../inputs/spelling.ts';

/** What has been typed for each throw, by its label. */
export type Typed = ReadonlyMap<string, string>;

export interface Throw {
  readonly label: string;
  readonly die: Die;
  readonly problem?: string;
}

export interface Played {
  readonly throws: readonly Throw[];
  /** Present once every throw has a good value. */
  readonly rolled?: Rolled;
}

/** Takes a total, or each die by itself: "7", "3+4" or "3 4". */
export function readThrow({ name, count, low, high, percentile }: Die, typed: string): Reading<number> {
  // A tens die shows 4 or 40.
  const numbers = wholeNumbers(percentile ? typed.replace(/^\s*(\d)0?[\s,+]+(\d)\s*$/, '$1$2') : typed) ?? [];
  const total = numbers.reduce((sum, number) => sum + number, 0);
  const isTotal = numbers.length === 1 && total >= low * count && total <= high * count;
  const isEach = numbers.length === count && numbers.every((number) => number >= low && number <= high);
  if (isTotal || isEach) return { value: total };
  return { problem: `A ${name} gives a whole number from ${low * count} to ${high * count}, not ${quoted(typed)}.` };
}

/** Plays the roll with the typed dice, and so learns which throws it calls for. */
export function playTyped(calculator: Calculator, values: Values, run: Run, typed: Typed): Played {
  const throws: Throw[] = [];
  let complete = true;
  const rolled = calculator.roll(
    values,
    (die, label = die.name) => {
      const entry = typed.get(label)?.trim();
      const reading = entry ? readThrow(die, entry) : undefined;
      if (complete || !die.followUp) throws.push({ label, die, problem: reading?.problem });
      if (!entry && die.optional) return UNTHROWN;
      complete &&= reading?.value !== undefined;
      return reading?.value ?? die.low * die.count;
    },
    run,
  );
  return { throws, rolled: complete ? rolled : undefined };
}

/** Throws whatever dice the roll calls for, and gives them as though they had been typed. */
export function throwAll(calculator: Calculator, values: Values, run: Run): Typed {
  const thrown = new Map<string, string>();
  const random = randomDice();
  calculator.roll(
    values,
    (die, label = die.name) => {
      const total = random(die);
      thrown.set(label, `${total}`);
      return total;
    },
    run,
  );
  return thrown;
}

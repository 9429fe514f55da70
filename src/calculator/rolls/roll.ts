import { UNTHROWN, type Dice } from '../../dice/die.ts';
import { inputsOf, type Calculator } from '../calculator.ts';
import { draftOf } from '../inputs/draft.ts';
import type { Values } from '../inputs/fields.ts';
import { readLink, writeLink } from '../inputs/link.ts';
import type { Look } from '../odds/outcomes.ts';

/** What came of one character's dice, where several rolled at once. */
export interface Share {
  readonly who: string;
  /** Its key, where the rules do something to the character for it. */
  readonly outcome?: string;
  readonly look: Look;
  readonly why: string;
}

/** What the rules make of some dice. */
export interface Verdict<V = Values> {
  /** The key of the result that came up, where there is one. */
  readonly outcome: string;
  readonly look: Look;
  readonly why: string | readonly Share[];
  readonly follows?: string;
  /** The id of the rule that decided it. */
  readonly rule: string;
  /** The values that it leaves different. */
  readonly changes?: Partial<V>;
}

export interface Thrown {
  /** Tells apart the throws of one roll. */
  readonly label: string;
  /** Such as "2d6". */
  readonly die: string;
  readonly total: number;
}

/** A roll that was made. It holds all that it was made with, and is never judged again. */
export interface RollRecord extends Verdict {
  /** Its inputs and rulings, as the query of a link. */
  readonly inputs: string;
  readonly dice: readonly Thrown[];
  /** The labels of dice that only add detail, and were left out. */
  readonly unthrown: readonly string[];
}

export function makeRoll(calculator: Calculator, values: Values, source: Dice): RollRecord {
  const standing = calculator.standing?.(values);
  if (standing?.over) throw new RangeError(`This series is over. ${standing.text}`);
  const [dice, unthrown]: [Thrown[], string[]] = [[], []];
  const verdict = calculator.roll(values, (die, label = die.name) => {
    const total = source(die, label);
    if (die.optional && total === UNTHROWN) unthrown.push(label);
    else if (!die.unlisted) dice.push({ label, die: die.name, total });
    return total;
  });
  const fields = inputsOf(calculator);
  return { ...verdict, inputs: writeLink(fields, draftOf(fields, values)), dice, unthrown };
}

/** The reducer of every series, on the page and in the library: the values as a roll leaves them. */
export function advance<V extends Values>(values: V, { changes }: RollRecord): V {
  return { ...values, ...changes };
}

/** The link to the inputs as a roll left them. */
export function queryAfter(calculator: Calculator, { inputs, changes = {} }: RollRecord): string {
  const fields = inputsOf(calculator);
  return writeLink(fields, { ...readLink(fields, inputs).draft, ...draftOf(fields, changes) });
}

export function sayWhy({ why }: Verdict): string {
  return typeof why === 'string' ? why : why.map((each) => `${each.who}: ${each.look.name}. ${each.why}`).join(' ');
}

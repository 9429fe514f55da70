import { answer, requestIn } from '../../build/braces.ts';
import { mistake } from '../../build/mistake.ts';
import type { Calculator } from '../../calculator/calculator.ts';
import type { Values } from '../../calculator/inputs/fields.ts';
import { makeRoll, sayWhy, type RollRecord } from '../../calculator/rolls/roll.ts';
import type { Dice } from '../../dice/die.ts';
import { showing } from '../../dice/showing.ts';

/** The numbers on the way to one calculator's result, by name. Each calls for the dice that its roll does, or none. */
export type Workings = Readonly<Record<string, (values: never, dice: Dice) => unknown>>;

/** The settings of a `<Roll>`. */
export interface Asked {
  readonly dice?: string;
  readonly show?: string;
  readonly is?: string;
}

interface Rollable {
  readonly calculator: Calculator;
  readonly values: Values;
  readonly workings: Workings;
}

function totalsIn(dice: string, place: string): number[] {
  const totals = dice.match(/[^\s,]+/g) ?? [];
  if (totals.every((total) => /^\d+$/.test(total))) return totals.map(Number);
  return mistake(place, `“${dice}” are not dice.`, 'Give the total of each throw in order, such as dice="20 15".');
}

/** What any calculator's roll can show. */
function partsOf(roll: RollRecord): Record<string, unknown> {
  const { look, outcome, follows, changes } = roll;
  const name = look.name.charAt(0).toLowerCase() + look.name.slice(1);
  return { ...changes, name, outcome, why: sayWhy(roll), ...(follows && { follows }) };
}

/** Plays a roll with an author's dice, and gives the part of it that they ask for. */
export function workedRoll({ calculator, values, workings }: Rollable, asked: Asked, place: string): string {
  const { dice = '', show = 'name', is } = asked;
  const totals = totalsIn(dice, place);
  function played<T>(play: (source: Dice) => T): T {
    try {
      return play(showing(...totals));
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      return mistake(place, `The roll cannot be made with dice="${dice}".`, error.message);
    }
  }

  const request =
    requestIn(show) ?? mistake(place, `“${show}” cannot be shown.`, 'Write name, +name or name as round/rounds.');
  const [key = ''] = request.path;
  const working = Object.hasOwn(workings, key) ? workings[key] : undefined;
  const needsRoll = totals.length > 0 || is !== undefined || !working;
  const roll = needsRoll ? played((source) => makeRoll(calculator, values, source)) : undefined;
  if (roll && roll.dice.length < totals.length)
    mistake(place, `The roll uses only ${roll.dice.length} of “${dice}”.`, 'Delete the rest.');
  if (is !== undefined && is !== roll?.outcome)
    mistake(place, `The roll’s outcome is “${roll?.outcome}”, not “${is}”.`, 'Change the dice, or the example.');

  const worked = working && { [key]: played((source) => working(values as never, source)) };
  return answer(request, { ...workings, ...(roll && partsOf(roll)), ...worked }, show, place);
}

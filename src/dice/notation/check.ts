import { range } from '../range.ts';
import { LARGEST_NUMBER, MOST_DICE, MOST_SIDES, withCommas } from './limits.ts';
import { refuse } from './mistake.ts';
import { nameOf } from './pool.ts';
import { passes } from './meaning.ts';
import { partsOf, type Constant, type Notation, type Pool } from './tree.ts';

function checkConstant(text: string, constant: Constant): void {
  const { value } = constant;
  if (Math.abs(value) > LARGEST_NUMBER) refuse(text, constant, `Numbers go up to ${withCommas(LARGEST_NUMBER)}.`);
  if (!Number.isInteger(value)) refuse(text, constant, 'A roll takes whole numbers. For a half, divide by 2.');
}

function checkSize(text: string, pool: Pool): void {
  const { count, high, reroll, keep, counts } = pool;
  if (high > MOST_SIDES) refuse(text, pool, `A die has up to ${withCommas(MOST_SIDES)} sides.`);
  if (![count, high, reroll?.value, keep?.count, counts?.value].every((each = 0) => Number.isInteger(each))) {
    refuse(text, pool, 'Dice take whole numbers.');
  }
  if (count === 0) refuse(text, pool, 'Roll at least one die.', nameOf({ ...pool, count: 1 }));
  if (high === 0) refuse(text, pool, 'A die has at least one side.', nameOf({ ...pool, die: 'd%' }));
}

function checkRules(text: string, pool: Pool): void {
  const { count, low, high, reroll, explodes, keep, counts } = pool;
  const refuseFor = (message: string, change: Partial<Pool>): never =>
    refuse(text, pool, message, nameOf({ ...pool, ...change }));

  const faces = range(low, high).filter((face) => !reroll || reroll.once || !passes(face, reroll));
  if (faces.length === 0) refuseFor('Every face is re-rolled, so this would never end.', { reroll: undefined });
  if (explodes && !faces.includes(high)) {
    refuseFor('The top face is always re-rolled, so it cannot explode.', { explodes: undefined });
  }
  if (explodes && faces.length === 1) refuseFor('This die would explode every time.', { explodes: undefined });
  if (explodes === '!' && (keep ?? counts)) {
    const message = 'With keeping or counting, “!” makes extra dice in other tools. Write “!!” to add to the same die.';
    refuseFor(message, { explodes: '!!' });
  }
  if (keep && keep.count < 1) refuseFor('This keeps none of the dice.', { keep: { ...keep, count: 1 } });
  if (keep && keep.count > count) {
    const swapped = { count: keep.count, keep: { ...keep, count } };
    refuseFor(`This keeps ${keep.count} dice, but rolls only ${count}.`, swapped);
  }
}

/** Throws a `DiceError` for dice that cannot be rolled, and for anything past a limit that its text shows. */
export function check(text: string, notation: Notation): void {
  let dice = 0;
  for (const part of partsOf(notation)) {
    if (part.kind === 'constant') checkConstant(text, part);
    if (part.kind !== 'pool') continue;
    dice += part.count;
    if (dice > MOST_DICE) refuse(text, part, `A roll has up to ${MOST_DICE} dice.`);
    checkSize(text, part);
    checkRules(text, part);
  }
}

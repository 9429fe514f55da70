import { UNTHROWN, type Dice, type Die } from '../../dice/die.ts';
import { range } from '../../dice/range.ts';
import type { Calculator } from '../calculator.ts';
import type { Parsed } from '../inputs/entry.ts';
import type { Values } from '../inputs/fields.ts';
import { quoted, wholeNumbers } from '../inputs/spelling.ts';
import type { Verdict } from './roll.ts';

/** What has been typed for each throw, by its slot. */
export type Typed = Readonly<Record<string, string>>;

/** A die that the next roll calls for, and what has been typed for it. */
export interface Throw {
  readonly label: string;
  readonly slot: string;
  readonly die: Die;
  readonly total?: number;
  readonly problem?: string;
}

export interface Preview {
  readonly throws: readonly Throw[];
  /** Present once the typed dice are enough to decide the roll. */
  readonly verdict?: Verdict;
}

/** Takes a total, or each die by itself: "7", "3+4" or "3 4". */
export function readThrow({ name, count, low, high, spell }: Die, typed: string): Parsed<number> {
  const numbers = wholeNumbers(spell?.(typed) ?? typed) ?? [];
  // A d10 is printed 0 to 9.
  const faces = numbers.map((number) => (number === 0 && high === 10 ? high : number));
  if (faces.length === count && faces.every((face) => face >= low && face <= high)) {
    return { value: faces.reduce((sum, face) => sum + face) };
  }
  const [total = NaN] = numbers;
  if (numbers.length === 1 && total >= low * count && total <= high * count) return { value: total };
  return { problem: `A ${name} gives a whole number from ${low * count} to ${high * count}, not ${quoted(typed)}.` };
}

/** Whether one more digit could make a good throw of it, as "1" is on its way to "11". */
export function isOnItsWay(die: Die, typed: string): boolean {
  return range(0, 9).some((digit) => !readThrow(die, `${typed}${digit}`).problem);
}

/** Tries the next roll with the typed dice, and so learns which throws it calls for. Nothing is made. */
export function previewRoll(calculator: Calculator, values: Values, typed: Typed): Preview {
  const throws: Throw[] = [];
  let complete = true;
  const verdict = calculator.roll(values, (die, label = die.name, slot = label) => {
    const entry = typed[slot]?.trim();
    const { value: total, problem } = entry ? readThrow(die, entry) : {};
    if (!die.unlisted && (complete || !die.followUp)) throws.push({ label, slot, die, total, problem });
    if (!entry && die.optional) return UNTHROWN;
    complete &&= total !== undefined;
    return total ?? die.low * die.count;
  });
  return { throws, verdict: complete ? verdict : undefined };
}

/** The slot for a die of the member in a given place. */
export function memberSlot(at: number, label: string): string {
  return `${at}:${label}`;
}

/** Keeps typed dice with their members as these change places. One who has no new place has left. */
export function atPlaces(typed: Typed, newPlace: (place: number) => number | undefined): Typed {
  const moved = Object.entries(typed).flatMap(([slot, entry]) => {
    const place = newPlace(parseInt(slot));
    return place === undefined ? [] : [[slot.replace(/\d+/, `${place}`), entry] as const];
  });
  return Object.fromEntries(moved);
}

/** Dice that show the totals already thrown, and leave the rest to another source. */
export function keeping(thrown: readonly { label: string; total?: number }[], rest: Dice): Dice {
  return (die, label = die.name) => thrown.find((each) => each.label === label)?.total ?? rest(die, label);
}

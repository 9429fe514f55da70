import { cleaned, type Draft } from '../calculator/inputs/draft.ts';
import type { Entry } from '../calculator/inputs/entry.ts';
import { mapValues, type Field } from '../calculator/inputs/fields.ts';
import { reducePlay, type Play, type Seated, type Seating, type Step } from '../calculator/rolls/play.ts';
import type { Change } from './changes.ts';
import { describeSitters, filledBy, sittersOf, type Sitter, type Sitting } from './sitters.ts';
import { typedAfter } from './typed-dice.ts';

export interface SeatedStep extends Step {
  readonly seating?: Seating;
  /** What it did to the party. */
  readonly changes?: readonly Change[];
  /** For an edit to a character, its field. */
  readonly field?: string;
}

export interface SeatedPlay extends Play {
  readonly steps: readonly SeatedStep[];
  /** Why the last Undo did nothing. */
  readonly warning?: string;
}

export function same(first: unknown, second: unknown): boolean {
  return JSON.stringify(first) === JSON.stringify(second);
}

export function entryIn({ calculator }: Sitting, draft: Draft, key: string): Entry {
  return cleaned(calculator.fields[key] as Field, draft[key]);
}

function defaultsFor(sitting: Sitting, keys: readonly string[]): Draft {
  return Object.fromEntries(keys.map((key) => [key, entryIn(sitting, {}, key)]));
}

/** What goes with those who leave: a series' progress, and what they gave, unless it has been changed by hand. */
export function leftBehind(sitting: Sitting, { draft, seating }: SeatedPlay, anew: boolean): Draft {
  const given = Object.entries(seating?.filled ?? {}).filter(([key, entry]) =>
    same(entry, entryIn(sitting, draft, key)),
  );
  const progress = Object.entries(sitting.calculator.fields).filter(([, field]) => anew && field.progress);
  return defaultsFor(
    sitting,
    [...given, ...progress].map(([key]) => key),
  );
}

/** The fields of those who stay seated, which keep any change by hand: all but the pick of the one who was tapped. */
function stayingKeys(
  { use }: Sitting,
  { seats = [], filled = {} }: Partial<Seating>,
  sitters: readonly Sitter[],
): string[] {
  const keys = sitters.flatMap((sitter) => {
    const was = seats.find(({ id, at }) => id === sitter.seated.id && at === sitter.seated.at);
    if (!was || use.together || sitter.unable) return [];
    return sitter !== sitters.at(-1) && same(was, sitter.seated) ? Object.keys(sitter.set ?? {}) : sitter.own;
  });
  return keys.filter((key) => key in filled);
}

/** Rows that were added to a planner by hand stay, after the party's. */
function withGuests({ draft, seating }: SeatedPlay, filled: Draft): Draft {
  return mapValues(filled, (rows, key) => {
    const [present, given] = [draft[key], seating?.filled[key]];
    if (typeof rows !== 'object' || typeof present !== 'object' || typeof given !== 'object') return rows;
    return [...rows, ...present.filter(({ name }) => ![...given, ...rows].some((row) => row.name === name.trim()))];
  });
}

/** The entries that these seats change. */
function entriesFor(sitting: Sitting, play: SeatedPlay, sitters: readonly Sitter[], filled: Draft): Draft {
  const earlier = play.seating?.seats ?? [];
  const leaving = earlier.filter((was) => !sitters.some(({ seated }) => seated.id === was.id && seated.at === was.at));
  const personal = leaving.flatMap(({ at }) => sitting.use.seats[at]?.personal ?? []);
  // A calculator that characters give nothing to keeps its series, whoever rolls next.
  const gives = Object.keys({ ...filled, ...play.seating?.filled }).length > 0;
  const anew = gives && (leaving.length > 0 || sitters.length !== earlier.length);
  const staying = stayingKeys(sitting, play.seating ?? {}, sitters);
  const entries = {
    ...leftBehind(sitting, play, anew),
    ...defaultsFor(sitting, personal),
    ...withGuests(play, filled),
  };
  return Object.fromEntries(
    Object.entries(entries).filter(
      ([key, entry]) => !staying.includes(key) && !same(entry, entryIn(sitting, play.draft, key)),
    ),
  );
}

/** Fills the calculator in for these seats. Taps in a row make one step for Undo, unless it would lose typed dice. */
export function seat(sitting: Sitting, play: SeatedPlay, seats: readonly Seated[]): SeatedPlay {
  const sitters = sittersOf(sitting, seats);
  const { filled, refusal } = filledBy(sitting, sitters);
  const entries = entriesFor(sitting, play, sitters, filled);
  const who = describeSitters(sitting, sitters);
  const done = who ? `Filled in ${who}.` : 'Nobody is filled in.';
  const next = reducePlay(sitting.calculator, play, { kind: 'act', entries, done });

  const steps: SeatedStep[] = [...next.steps];
  const step = steps.pop() as Step;
  const joined = steps.at(-1)?.tap && !Object.values(play.typed).some(Boolean) ? steps.pop() : undefined;
  const { seating: was, typed } = joined ?? play;
  steps.push({ ...step, tap: true, entries: { ...step.entries, ...joined?.entries }, seating: was, typed });
  const seating = seats.length > 0 ? { seats, filled } : undefined;
  return { ...next, steps, seating, typed: typedAfter(play, next.draft, 'tap'), refusal, warning: undefined };
}

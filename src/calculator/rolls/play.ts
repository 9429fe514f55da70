import type { Dice } from '../../dice/die.ts';
import { checkInputs, linkFieldsOf, type Calculator } from '../calculator.ts';
import { cleaned, draftOf, type Draft } from '../inputs/draft.ts';
import type { MemberEntry } from '../inputs/entry.ts';
import { mapValues, pick, type Field, type Values } from '../inputs/fields.ts';
import { readLink } from '../inputs/link.ts';
import type { Report } from '../report/report.ts';
import { newId } from '../versioned.ts';
import { advance, makeRoll, sayWhy, type RollRecord } from './roll.ts';
import { atPlaces, type Typed } from './throws.ts';

const UNDO_DEPTH = 100;

/** A roll made on the page, with what the log and a chat need to tell it from any other. */
export interface PlayedRoll extends RollRecord {
  /** Sorts by the time that it was made. */
  readonly id: string;
  readonly calculator: string;
  readonly title: string;
  readonly setUp: string;
  /** The party's characters that it was made for, and what it changed on their sheets. */
  readonly who?: string;
  readonly saved?: string;
}

export function playRoll(calculator: Calculator, name: string, values: Values, report: Report, dice: Dice): PlayedRoll {
  const about = { id: newId(), calculator: name, title: calculator.title, setUp: report.setUp ?? report.detail };
  return { ...makeRoll(calculator, values, dice), ...about };
}

/** What it takes to undo one thing. */
export interface Step {
  /** What was done, where it was no roll. */
  readonly done?: string;
  /** Whether it was an edit, which the next edit joins. */
  readonly edit?: boolean;
  /** Whether it was a tap on one of the party's names or picks, which the next such tap joins. */
  readonly tap?: boolean;
  /** The entries that it replaced. */
  readonly entries: Draft;
  /** The last roll before it, and the dice that were typed by then. */
  readonly roll?: PlayedRoll;
  readonly typed: Typed;
  /** A member goes back among the others as they now stand, so that later edits to them are kept. */
  readonly removed?: { readonly field: string; readonly at: number; readonly member: MemberEntry };
}

/** Who was tapped, and what was picked for them. */
export interface Seated {
  readonly id: string;
  /** Which of the calculator's seats. */
  readonly at: number;
  readonly pick?: string;
  readonly variant?: string;
}

/** Who is at a calculator, the last to be tapped last, and the entries that they gave it. */
export interface Seating {
  readonly seats: readonly Seated[];
  readonly filled: Draft;
}

/** One calculator in use: all that a reader has entered or rolled, as plain data. */
export interface Play {
  readonly draft: Draft;
  /** The values of the link that it began from, if it had any. The table's rulings then do not apply. */
  readonly linked?: Draft;
  /** Why that link was not read, or why the seated character cannot roll. */
  readonly refusal?: string;
  readonly typed: Typed;
  readonly roll?: PlayedRoll;
  readonly steps: readonly Step[];
  /** The party's characters who are filled in. Only the party's code looks inside. */
  readonly seating?: Seating;
}

export type Move =
  | { readonly kind: 'edit'; readonly entries: Draft }
  | { readonly kind: 'act'; readonly entries: Draft; readonly done: string }
  | { readonly kind: 'remove'; readonly field: string; readonly at: number }
  | { readonly kind: 'type'; readonly slot: string; readonly entry: string }
  | { readonly kind: 'roll'; readonly roll: PlayedRoll }
  /** `following` marks a change that came from the party, and not from the reader. */
  | { readonly kind: 'become'; readonly play: Play; readonly following?: boolean }
  | { readonly kind: 'restart' }
  | { readonly kind: 'undo' };

export function openPlay(calculator: Calculator, query: string): Play {
  const { draft, hasValues, refusal } = readLink(linkFieldsOf(calculator), query);
  return { draft, linked: hasValues ? draft : undefined, refusal, typed: {}, steps: [] };
}

function withEntries(play: Play, entries: Draft): Play {
  return { ...play, draft: { ...play.draft, ...entries }, refusal: undefined };
}

function membersOf({ draft }: Play, field: string): MemberEntry[] {
  const members = draft[field];
  return typeof members === 'object' ? [...members] : [];
}

function undo(play: Play): Play {
  const step = play.steps.at(-1);
  if (!step) return play;
  const undone = { ...withEntries(play, step.entries), roll: step.roll, steps: play.steps.slice(0, -1) };
  if (step.removed) {
    const { field, at, member } = step.removed;
    const members = membersOf(play, field);
    members.splice(at, 0, member);
    const typed = { ...step.typed, ...atPlaces(play.typed, (place) => (place < at ? place : place + 1)) };
    return { ...withEntries(undone, { [field]: members }), typed };
  }
  // The dice of an undone roll go back into their boxes, so that one of them can be corrected.
  return step.done || Object.values(play.typed).some(Boolean) ? undone : { ...undone, typed: step.typed };
}

/** The play after one more move. */
export function reducePlay(calculator: Calculator, play: Play, move: Move): Play {
  const fields = linkFieldsOf(calculator);
  const { values, problems } = checkInputs(calculator, play.draft);

  function undoable(entries: Draft, about: Pick<Step, 'done' | 'edit' | 'removed'> = {}): Play {
    const replaced = mapValues(entries, (_, key) => play.draft[key] ?? cleaned(fields[key] as Field, undefined));
    const steps = [...play.steps];
    const joined = about.edit && steps.at(-1)?.edit ? steps.pop() : undefined;
    steps.push({ ...about, entries: { ...replaced, ...joined?.entries }, roll: play.roll, typed: play.typed });
    return { ...withEntries(play, entries), steps: steps.slice(-UNDO_DEPTH) };
  }

  switch (move.kind) {
    case 'edit': {
      const [key = ''] = Object.keys(move.entries);
      const settled = problems[key] ? undefined : calculator.settle?.(values, key);
      const entries = { ...draftOf(fields, settled ?? {}), ...move.entries };
      // An edit that an earlier Undo would write over is undone first, in the open.
      const atRisk = play.steps.some((step) => key in step.entries);
      return atRisk ? undoable(entries, { done: 'Changed by hand.', edit: true }) : withEntries(play, entries);
    }
    case 'act':
      return undoable(move.entries, { done: move.done });
    case 'remove': {
      const { field, at } = move;
      const members = membersOf(play, field);
      const [member] = members.splice(at, 1);
      if (!member) return play;
      const done = `Removed ${member.name.trim() || `member ${at + 1}`}.`;
      const removed = withEntries(undoable({}, { done, removed: { field, at, member } }), { [field]: members });
      const typed = atPlaces(play.typed, (place) => (place < at ? place : place > at ? place - 1 : undefined));
      return { ...removed, typed };
    }
    case 'type':
      return { ...play, typed: { ...play.typed, [move.slot]: move.entry } };
    case 'roll': {
      // A roll that only gains a die it left out has made its changes already.
      if (move.roll.id === play.roll?.id) return { ...undoable({}), roll: move.roll };
      const changed = pick(advance(values, move.roll), ...Object.keys(move.roll.changes ?? {}));
      return { ...undoable(draftOf(fields, changed)), roll: move.roll, typed: {} };
    }
    case 'restart': {
      const start = draftOf(fields, calculator.standing?.(values).restart ?? {});
      return { ...undoable(start, { done: 'Started again.' }), roll: undefined };
    }
    case 'become':
      return move.play;
    case 'undo':
      return undo(play);
  }
}

/** One line, with who rolled what, the dice, the outcome and what follows. */
export function describeRoll(roll: PlayedRoll): string {
  const dice = roll.dice.map(({ label, total }) => `${label}: ${total}`).join(', ');
  const verdict = `${roll.look.name}. ${sayWhy(roll)} ${roll.follows ?? ''} ${roll.saved ?? ''}`.trim();
  return [roll.who, roll.title, roll.setUp, dice, verdict].filter(Boolean).join(' · ').replace(/\s+/g, ' ');
}

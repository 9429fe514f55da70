import { checkInputs, linkFieldsOf, type Calculator } from '../calculator.ts';
import { cleaned, draftOf, type Draft } from '../inputs/draft.ts';
import type { MemberEntry } from '../inputs/entry.ts';
import { mapValues, type Field } from '../inputs/fields.ts';
import { readLink } from '../inputs/link.ts';
import { advance, sayWhy, type RollRecord } from './roll.ts';
import type { Typed } from './throws.ts';

const UNDO_DEPTH = 100;

/** A roll made on the page, with what the log and a chat need to tell it from any other. */
export interface PlayedRoll extends RollRecord {
  /** Sorts by the time that it was made. */
  readonly id: string;
  readonly calculator: string;
  readonly title: string;
  readonly setUp: string;
}

/** What it takes to undo one thing. */
export interface Step {
  /** What was done, where it was no roll. */
  readonly done?: string;
  /** The entries that it replaced. */
  readonly entries: Draft;
  /** The last roll before it, and the dice that were typed by then. */
  readonly roll?: PlayedRoll;
  readonly typed: Typed;
  /** A member goes back among the others as they now stand, so that later edits to them are kept. */
  readonly removed?: { readonly field: string; readonly at: number; readonly member: MemberEntry };
}

/** One calculator in use: all that a reader has entered or rolled, as plain data. */
export interface Play {
  readonly draft: Draft;
  /** The values of the link that it began from, if it had any. The table's rulings then do not apply. */
  readonly linked?: Draft;
  /** Why that link was not read. */
  readonly refusal?: string;
  readonly typed: Typed;
  readonly roll?: PlayedRoll;
  readonly steps: readonly Step[];
}

export type Move =
  | { readonly kind: 'edit'; readonly entries: Draft }
  | { readonly kind: 'act'; readonly entries: Draft; readonly done: string }
  | { readonly kind: 'remove'; readonly field: string; readonly at: number }
  | { readonly kind: 'type'; readonly label: string; readonly entry: string }
  | { readonly kind: 'roll'; readonly roll: PlayedRoll }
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
  const { removed, roll } = step;
  const entries = { ...step.entries };
  if (removed) {
    const members = membersOf(play, removed.field);
    members.splice(removed.at, 0, removed.member);
    entries[removed.field] = members;
  }
  // The dice of an undone roll go back into their boxes, so that one of them can be corrected.
  const typed = Object.values(play.typed).some(Boolean) || step.done ? play.typed : step.typed;
  return { ...withEntries(play, entries), roll, typed, steps: play.steps.slice(0, -1) };
}

/** The play after one more move. */
export function reducePlay(calculator: Calculator, play: Play, move: Move): Play {
  const fields = linkFieldsOf(calculator);
  const { values, problems } = checkInputs(calculator, play.draft);

  function undoable(entries: Draft, about: Pick<Step, 'done' | 'removed'> = {}): Play {
    const replaced = mapValues(entries, (_, key) => play.draft[key] ?? cleaned(fields[key] as Field, undefined));
    const step = { ...about, entries: replaced, roll: play.roll, typed: play.typed };
    return { ...withEntries(play, entries), steps: [...play.steps, step].slice(-UNDO_DEPTH) };
  }
  function restart(entries: Draft): Play {
    const start = draftOf(fields, calculator.standing?.(values).restart ?? {});
    return { ...undoable({ ...start, ...entries }, { done: 'Started again.' }), roll: undefined };
  }

  switch (move.kind) {
    case 'edit': {
      const restarts = calculator.restartsOn?.some((key) => key in move.entries);
      if (restarts && calculator.standing?.(values).begun) return restart(move.entries);
      const settled = Object.keys(problems).length === 0 ? calculator.settle?.(values) : undefined;
      return withEntries(play, { ...draftOf(fields, settled ?? {}), ...move.entries });
    }
    case 'act':
      return undoable(move.entries, { done: move.done });
    case 'remove': {
      const { field, at } = move;
      const members = membersOf(play, field);
      const [member] = members.splice(at, 1);
      if (!member) return play;
      const done = `Removed ${member.name.trim() || `member ${at + 1}`}.`;
      return withEntries(undoable({}, { done, removed: { field, at, member } }), { [field]: members });
    }
    case 'type':
      return { ...play, typed: { ...play.typed, [move.label]: move.entry } };
    case 'roll': {
      // A roll that only gains a die it left out has made its changes already.
      if (move.roll.id === play.roll?.id) return { ...undoable({}), roll: move.roll };
      const changed = Object.entries(advance(values, move.roll)).filter(([key, value]) => value !== values[key]);
      return { ...undoable(draftOf(fields, Object.fromEntries(changed))), roll: move.roll, typed: {} };
    }
    case 'restart':
      return restart({});
    case 'undo':
      return undo(play);
  }
}

/** One line, with what was rolled, the dice, the outcome and what follows. */
export function describeRoll(roll: PlayedRoll): string {
  const dice = roll.dice.map(({ label, total }) => `${label}: ${total}`).join(', ');
  const verdict = `${roll.look.name}. ${sayWhy(roll)} ${roll.follows ?? ''}`.trim();
  return [roll.title, roll.setUp, dice, verdict].filter(Boolean).join(' · ').replace(/\s+/g, ' ');
}

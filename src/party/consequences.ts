import { checkInputs, valuesIn } from '../calculator/calculator.ts';
import type { Values } from '../calculator/inputs/fields.ts';
import { reducePlay, type Move } from '../calculator/rolls/play.ts';
import { describeLeft, joined, partyAfter, undoing, type Change } from './changes.ts';
import { consequencesOf, type Consequence } from './effects.ts';
import { follow } from './following.ts';
import { entryIn, type SeatedPlay, type SeatedStep } from './seating.ts';
import { describeSitters, sittersOf, type Sitting } from './sitters.ts';
import { typedAfter } from './typed-dice.ts';

export type SeatedMove = Move & {
  /** A roll that spends a die which the seated character had rolled in advance. */
  readonly standIn?: boolean;
  /** A change that the reader made to a character, and its field if it was an edit. */
  readonly byHand?: { readonly change: Change; readonly field?: string };
};

/** What a move leaves of the calculator, and does to the party. */
export interface Turn {
  readonly play: SeatedPlay;
  readonly changes: readonly Change[];
}

/** The move that changes a character and nothing else. */
export function changing(change: Change, done: string, field?: string): SeatedMove {
  return { kind: 'act', entries: {}, done, byHand: { change, field } };
}

/** Where a character has changed again since, the first Undo only says so. */
function undo(sitting: Sitting, play: SeatedPlay): Turn {
  const step = play.steps.at(-1);
  if (!step) return { play, changes: [] };
  const { changes, left } = undoing(step.changes ?? [], sitting.party);
  if (left.length > 0 && !play.warning) {
    const warning = `${describeLeft(left)}. Undo that first, or press Undo again to leave them as they are.`;
    return { play: { ...play, warning }, changes: [] };
  }
  const back = reducePlay(sitting.calculator, play, { kind: 'undo' });
  // A planner's member who comes back brings the dice that were typed for them.
  const moved = typedAfter(play, back.draft, step.tap ? 'tap' : 'edit');
  const typed = step.entries.members && step.done ? { ...step.typed, ...moved } : back.typed;
  const undone = { ...back, typed, seating: step.seating, warning: undefined };
  return { play: follow({ ...sitting, party: partyAfter(sitting.party, changes) }, undone), changes };
}

/** Makes the step that led from `play` to `next` cover some changes too, and the fields that follow from them. */
function recording(
  sitting: Sitting,
  play: SeatedPlay,
  next: SeatedPlay,
  changes: readonly Change[],
  more: Partial<SeatedStep>,
): Turn {
  const step = next.steps.at(-1) as SeatedStep;
  const followed = follow({ ...sitting, party: partyAfter(sitting.party, changes) }, next);
  const replaced = Object.keys(followed.draft).filter((key) => followed.draft[key] !== next.draft[key]);
  const entries = {
    ...Object.fromEntries(replaced.map((key) => [key, entryIn(sitting, next.draft, key)])),
    ...step.entries,
  };
  const steps = [...next.steps.slice(0, -1), { ...step, ...more, entries, seating: play.seating, changes }];
  return { play: { ...followed, steps, warning: undefined }, changes };
}

/** Edits to one field of a character, one after another, are one step. */
function joiningEdits({ play, changes }: Turn): Turn {
  const [earlier, last] = [play.steps.at(-2), play.steps.at(-1) as SeatedStep];
  const [[first], [second]] = [earlier?.changes ?? [], changes];
  const whole = last.field && earlier?.field === last.field && first && second && joined(first, second);
  if (!whole) return { play, changes };
  const step = { ...earlier, entries: { ...last.entries, ...earlier.entries }, changes: [whole] };
  return { play: { ...play, steps: [...play.steps.slice(0, -2), step] }, changes };
}

/** An item that a roll has added becomes its character's pick. */
function pickingAdded(play: SeatedPlay, consequences: readonly Consequence[]): SeatedPlay {
  const seats = play.seating?.seats.map((seated) => {
    const added = consequences.find(({ sitter, change }) => sitter.seated === seated && change && !change.before);
    return added ? { ...seated, pick: added.change?.after?.id } : seated;
  });
  return play.seating && seats ? { ...play, seating: { ...play.seating, seats } } : play;
}

/** `reducePlay` for a calculator with a party: a roll or a button also changes the seated characters, until Undo. */
export function reduceSeated(sitting: Sitting, play: SeatedPlay, move: SeatedMove, rulings: Values): Turn {
  if (move.kind === 'undo') return undo(sitting, play);
  const { calculator } = sitting;
  const next: SeatedPlay = reducePlay(calculator, play, move);
  const step = next.steps.at(-1);
  if (move.kind === 'become' || !play.seating) return { play: next, changes: [] };
  if (!step || step === play.steps.at(-1)) return { play: follow(sitting, next), changes: [] };
  if (move.byHand)
    return joiningEdits(recording(sitting, play, next, [move.byHand.change], { field: move.byHand.field }));
  const roll = move.kind === 'roll' && move.roll.id !== play.roll?.id ? move.roll : undefined;
  if (!roll && move.kind !== 'act' && move.kind !== 'restart') return recording(sitting, play, next, [], {});

  const sitters = sittersOf(sitting, play.seating.seats);
  const before = roll ? valuesIn(calculator, roll.inputs) : checkInputs(calculator, play.draft).values;
  const after = checkInputs(calculator, next.draft).values;
  const consequences = consequencesOf(sitting, sitters, { before, after, roll, rulings }, move.standIn);
  const changes = consequences.flatMap(({ change }) => change ?? []);
  const saved = consequences.map(({ words }) => words).join(' ');
  if (roll) {
    const told = { ...next, roll: { ...roll, who: describeSitters(sitting, sitters), saved } };
    return recording(sitting, play, pickingAdded(told, consequences), changes, {});
  }
  // Starting again does not turn back the clock for a character, so their own state stands.
  const own = Object.entries(play.seating.filled).filter(([key]) => move.kind === 'restart' && key in step.entries);
  const restarted = { ...next, draft: { ...next.draft, ...Object.fromEntries(own) } };
  return recording(sitting, play, restarted, changes, { done: `${step.done} ${saved}`.trim() });
}

import { deserialise, serialise } from '../../calculator/versioned.ts';
import { overLimit } from '../../party/adding.ts';
import { describeLeft, joined, partyAfter, reversed, undoing, type Change } from '../../party/changes.ts';
import type { Kinds } from '../../party/items.ts';
import { textsAt } from './backup.ts';
import { readParty, saveChanges } from './party.ts';
import { recall, remember } from './store.ts';
import { recallRulings, rememberRulings } from './table-rulings.ts';

const UNDO_DEPTH = 50;
const NO_ROOM = 'This browser’s storage is full or blocked, so nothing was changed.';

/** One thing done on the party's page, with what it takes to undo it. */
export interface PartyStep {
  readonly done: string;
  readonly changes: readonly Change[];
  /** For an edit, its field. The next edit to that field joins it. */
  readonly field?: string;
  readonly rulings?: { readonly before: string; readonly after: string };
  /** The keys that it added, other than items'. */
  readonly added?: readonly string[];
}

type Texts = Record<string, string>;

export interface History {
  readonly steps: readonly PartyStep[];
  /** What was just undone, until anything else is done. */
  readonly undone?: { readonly step: PartyStep; readonly texts: Texts };
}

export function historyKey(game: string): string {
  return `steps:${game}`;
}

export function readHistory(game: string): History {
  return deserialise<History>(recall(historyKey(game), 'sessionStorage')) ?? { steps: [] };
}

function keep(game: string, { steps, undone }: History): boolean {
  return remember(historyKey(game), serialise({ steps: steps.slice(-UNDO_DEPTH), undone }), 'sessionStorage');
}

/** Takes back the last step, and says what stood in the way, if anything did. */
export function undoStep(game: string, kinds: Kinds): string {
  const [{ steps }, { party }] = [readHistory(game), readParty(game, kinds)];
  const step = steps.at(-1);
  if (!step) return '';
  const { changes, left } = undoing(step.changes, party);
  const full = overLimit(kinds, partyAfter(party, changes), changes);
  if (full) return `That cannot be undone yet. ${full}`;
  const texts = textsAt(step.added ?? []);
  for (const key of Object.keys(texts)) remember(key, '');
  if (step.rulings?.after === recallRulings(game)) rememberRulings(game, step.rulings.before);
  saveChanges(game, changes);
  keep(game, { steps: steps.slice(0, -1), undone: { step: { ...step, changes: changes.map(reversed) }, texts } });
  return left.length > 0 ? `${describeLeft(left)}, and so stayed as they are.` : '';
}

/** Does all of a step and keeps it for Undo, or does none of it and says why. `texts` are its added keys' values. */
export function takeStep(game: string, kinds: Kinds, step: PartyStep, texts: Texts = {}): string {
  const [history, { party }] = [readHistory(game), readParty(game, kinds)];
  const full = overLimit(kinds, partyAfter(party, step.changes), step.changes);
  if (full) return full;
  const kept = { ...step, added: Object.keys(texts) };
  const undoable = keep(game, { steps: [...history.steps, kept] }) || keep(game, { steps: [kept] });
  const stored =
    undoable &&
    saveChanges(game, step.changes) &&
    (!step.rulings || rememberRulings(game, step.rulings.after)) &&
    Object.entries(texts).every(([key, text]) => remember(key, text));
  if (stored) return '';
  if (undoable) undoStep(game, kinds);
  keep(game, history);
  return NO_ROOM;
}

/** An edit is never refused. If it cannot be stored, the page holds it and says so. */
export function takeEdit(game: string, change: Change, field: string, done: string): void {
  const steps = [...readHistory(game).steps];
  const [earlier] = steps.at(-1)?.field === field ? (steps.at(-1)?.changes ?? []) : [];
  const whole = earlier && joined(earlier, change);
  if (whole) steps.pop();
  keep(game, { steps: [...steps, { done, field, changes: [whole ?? change] }] });
  saveChanges(game, [change]);
}

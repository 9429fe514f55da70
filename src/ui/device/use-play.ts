import { useState } from 'preact/hooks';
import type { Calculator } from '../../calculator/calculator.ts';
import { openPlay, reducePlay, type Move, type Play } from '../../calculator/rolls/play.ts';
import { logRoll, unlogRoll } from './roll-log.ts';
import { keysFrom, recall, remember } from './store.ts';
import { useStored } from './use-stored.ts';
import { deserialise, newId, serialise } from './versioned.ts';

/** As many pages as a browser lets a tab go Back through. */
const VISITS_KEPT = 50;

export interface Place {
  readonly game: string;
  readonly name: string;
  /** On its own page, where the address shows its values. */
  readonly own: boolean;
}

export interface Playing {
  /** Absent until the page is live. */
  readonly play?: Play;
  /** Whether the reader has done anything here. */
  readonly touched: boolean;
  /** Whether its values came from another calculator in this tab. */
  readonly carried: boolean;
  /** Whether the browser has refused to store it. */
  readonly unsaved: boolean;
  readonly dispatch: (move: Move) => void;
}

/**
 * A calculator's own page belongs to one entry in the tab's history, so a reload or Back finds it as it was left, and a
 * link that is opened afresh shows only the link. Elsewhere it belongs to the page that it is in.
 */
function keyOf({ name, own }: Place): string {
  if (!own) return `play:${location.pathname}${name}`;
  // Chrome drops an entry's state if the address changes as a reload begins, so the tab notes its visit as well.
  const { visit = recall('visit', 'sessionStorage') || newId() } = (history.state ?? {}) as { visit?: string };
  function mark(): void {
    history.replaceState({ visit }, '');
    remember('visit', visit, 'sessionStorage');
  }
  mark();
  // A jump to an anchor makes a new entry, and Back can restore the page without loading it.
  for (const type of ['popstate', 'pageshow']) addEventListener(type, mark);
  for (const key of keysFrom('visit:', 'sessionStorage').slice(0, -VISITS_KEPT)) remember(key, '', 'sessionStorage');
  return `visit:${visit}`;
}

function carriedKey(game: string, name: string): string {
  return `carried:${game}/${name}`;
}

/** Leaves values for another calculator to open with, if it is given none by a link. */
export function carryOver(game: string, name: string, query: string): void {
  remember(carriedKey(game, name), query, 'sessionStorage');
}

/** Keeps the log in step with a roll that was made or undone. */
function log(game: string, move: Move, before: Play, after: Play): boolean {
  if (move.kind === 'roll') return logRoll(game, move.roll);
  if (move.kind !== 'undo' || !before.roll || before.steps.at(-1)?.done !== undefined) return true;
  if (after.roll?.id === before.roll.id) return logRoll(game, after.roll);
  if (before.steps.length > 0) unlogRoll(game, before.roll);
  return true;
}

/** A calculator's play, which is stored at every move, before anything can close the page. */
export function usePlay(calculator: Calculator, place: Place): Playing {
  const [key] = useState(() => (import.meta.env.SSR ? '' : keyOf(place)));
  const [unsaved, setUnsaved] = useState(false);
  const stored = useStored(() => recall(key, 'sessionStorage'));
  const carried = useStored(() => recall(carriedKey(place.game, place.name), 'sessionStorage')) ?? '';
  const query = (stored !== undefined && place.own && location.search) || carried;
  const playIn = (text: string): Play => deserialise<Play>(text) ?? openPlay(calculator, query);

  function dispatch(move: Move): void {
    const before = playIn(recall(key, 'sessionStorage'));
    const after = reducePlay(calculator, before, move);
    const saved = [remember(key, serialise(after), 'sessionStorage'), log(place.game, move, before, after)];
    if (saved.includes(false)) setUnsaved(true);
  }
  return {
    play: stored === undefined ? undefined : playIn(stored),
    touched: Boolean(stored),
    carried: !stored && query === carried && carried !== '',
    unsaved,
    dispatch,
  };
}

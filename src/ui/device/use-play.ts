import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Calculator } from '../../calculator/calculator.ts';
import { openPlay, reducePlay, type Move, type Play } from '../../calculator/rolls/play.ts';
import { deserialise, newId, serialise } from '../../calculator/versioned.ts';
import { queryInAddress, showQuery } from './address-bar.ts';
import { afterPaint } from './after-paint.ts';
import { logRoll, unlogRoll } from './roll-log.ts';
import { followStore, keysFrom, recall, remember } from './store.ts';
import { useStored } from './use-stored.ts';

/** As many pages as a browser lets a tab go Back through. */
const VISITS_KEPT = 50;

export interface Place {
  /** Empty for a calculator that belongs to no game. Its rolls are in no log. */
  readonly game: string;
  readonly name: string;
  /** On its own page, where the address shows its values. */
  readonly own: boolean;
  /** Is told what each move leaves. */
  readonly onPlay?: (play: Play, move: Move) => void;
}

export type Reducer = typeof reducePlay;

export interface Playing {
  /** Absent until the page is live. */
  readonly play?: Play;
  /** Whether the reader has done anything here. */
  readonly touched: boolean;
  /** Whether its values came from another calculator in this tab. */
  readonly carried: boolean;
  readonly dispatch: (move: Move) => void;
}

export function playKey(name: string): string {
  return `play:${location.pathname}${name}`;
}

/**
 * A calculator's own page belongs to one entry in the tab's history, so a reload or Back finds it as it was left, and a
 * link that is opened afresh shows only the link. Elsewhere it belongs to the page that it is in.
 */
function keyOf({ name, own }: Place): string {
  if (!own) return playKey(name);
  // Chrome drops an entry's state if the address changes as a reload begins, so the tab notes its visit as well.
  const { visit = recall('visit', 'sessionStorage') || newId() } = (history.state ?? {}) as { visit?: string };
  function mark(): void {
    history.replaceState({ visit }, '');
    remember('visit', visit, 'sessionStorage');
  }
  mark();
  // A long link's values are in its fragment, and must be put back if an anchor takes their place.
  showQuery(queryInAddress());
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
function log(game: string, { kind }: Move, { roll, steps }: Play, after: Play): void {
  const undone = kind === 'undo' && after.steps.length < steps.length && !steps.at(-1)?.done ? roll : undefined;
  if (after.roll && (kind === 'roll' || undone?.id === after.roll.id)) logRoll(game, after.roll);
  else if (undone) unlogRoll(game, undone.id);
}

/** A play, and the text that was last stored for it. Damaged text has no play. */
interface Kept {
  readonly text: string;
  readonly play?: Play;
}

/** A calculator's play, which is stored at every move. */
export function usePlay(calculator: Calculator, place: Place, reduce: Reducer = reducePlay): Playing {
  const [key] = useState(() => (import.meta.env.SSR ? '' : keyOf(place)));
  const latest = useRef<Kept>();
  // It is null where nothing is stored, and undefined until the page is live.
  const [shown, show] = useState<Play | null>();
  const live = shown !== undefined;
  const carried = useStored(() => recall(carriedKey(place.game, place.name), 'sessionStorage')) ?? '';
  const query = (live && place.own && queryInAddress()) || carried;

  /** With an evening's Undo a play is long, so it is parsed only when something else has stored it. */
  function upToDate(): Kept {
    const text = recall(key, 'sessionStorage');
    if (text !== latest.current?.text) latest.current = { text, play: deserialise<Play>(text) };
    return latest.current;
  }
  useLayoutEffect(() => followStore(() => show(upToDate().play ?? null)), []);

  function dispatch(move: Move): void {
    const { text, play: before = openPlay(calculator, query) } = upToDate();
    const play = reduce(calculator, before, move);
    function store(): void {
      latest.current = { text: serialise(play), play };
      remember(key, latest.current.text, 'sessionStorage');
      place.onPlay?.(play, move);
    }
    latest.current = { text, play };
    show(play);
    // A tap on a name only fills fields, so it can be shown before it is stored.
    if (move.kind === 'become') afterPaint(() => upToDate().play === play && store());
    else store();
    if (place.game) log(place.game, move, before, play);
  }
  return {
    play: live ? (shown ?? openPlay(calculator, query)) : undefined,
    touched: Boolean(shown),
    carried: !shown && query === carried && carried !== '',
    dispatch,
  };
}

import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Draft } from '../calculator/inputs/draft.ts';
import type { Fields, Rulings } from '../calculator/inputs/fields.ts';
import { readLink, writeLink } from '../calculator/inputs/link.ts';
import { readTableRulings } from '../calculator/inputs/table-rulings.ts';
import { cancelQuery, showQuery } from './device/address-bar.ts';
import { recall } from './device/store.ts';

export interface DraftState {
  readonly draft: Draft;
  /** False until the link has been read. */
  readonly live: boolean;
  /** Whether the draft began as a link's values. */
  readonly linked?: boolean;
  readonly edited?: boolean;
  /** The readings taken from this device's table rulings. */
  readonly remembered: Draft;
  /** Why some of those could not be read. */
  readonly damage?: readonly string[];
  readonly refusal?: string;
}

interface Source {
  readonly game: string;
  readonly inputs: Fields;
  readonly rulings: Rulings;
  /** Whether the address is this form's to read and write. */
  readonly own: boolean;
}

function opened({ game, inputs, rulings, own }: Source): DraftState {
  const { draft, hasValues, refusal } = readLink(inputs, own ? location.search : '');
  if (hasValues) return { draft, refusal, live: true, linked: true, remembered: {} };
  const table = readTableRulings(rulings, recall(`rulings:${game}`));
  return { draft: table.draft, remembered: table.draft, damage: table.problems, live: true };
}

/** A form's entries: from the link if it has values, else from the table's rulings, and then as edited. */
export function useDraft(source: Source): [DraftState, (changes: Draft, inAddress?: boolean) => Draft] {
  // The first render has to match the server's, so the link is read after it.
  const [state, setState] = useState<DraftState>({ draft: {}, live: false, remembered: {} });
  // Edits can come faster than renders.
  const latest = useRef(state);
  const update = (next: DraftState): void => setState((latest.current = next));

  useLayoutEffect(() => {
    update(opened(source));
    // Coming Back restores the page as it was, though the table's rulings may have changed since.
    addEventListener(
      'pageshow',
      (event) => (event as PageTransitionEvent).persisted && !latest.current.edited && update(opened(source)),
    );
    if (!source.own) return;
    addEventListener('popstate', () => {
      // A jump to an anchor also fires this, and must not undo an edit.
      if (location.hash && !readLink(source.inputs, location.search).hasValues) return;
      cancelQuery();
      update(opened(source));
    });
  }, []);

  function edit(changes: Draft, inAddress: boolean = source.own): Draft {
    const draft = { ...latest.current.draft, ...changes };
    update({ ...latest.current, draft, refusal: undefined, edited: true });
    if (inAddress) showQuery(writeLink(source.inputs, draft));
    return draft;
  }
  return [state, edit];
}

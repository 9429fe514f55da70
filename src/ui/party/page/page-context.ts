import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Change } from '../../../party/changes.ts';
import type { Item, Kinds, Party } from '../../../party/items.ts';

/** What every part of the party's page may need. */
export interface OnPage {
  readonly game: string;
  readonly kinds: Kinds;
  readonly party: Party;
  /** The id of the item that was just added, which opens ready for its name. */
  readonly fresh?: string;
  /** Makes changes that Undo can take back, or says why they cannot be made. */
  readonly step: (done: string, changes: readonly Change[], fresh?: string) => void;
  readonly print: (items: readonly Item[]) => void;
}

export const PageContext = createContext<OnPage | undefined>(undefined);

export function usePage(): OnPage {
  return useContext(PageContext) as OnPage;
}

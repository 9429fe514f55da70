import type { JSX } from 'preact';
import type { Kinds } from '../../party/items.ts';
import { backUp } from '../device/backup.ts';
import { remember, unsaved } from '../device/store.ts';
import { useStored } from '../device/use-stored.ts';

const TRIAL = 'trial';
const CHARACTER_SIZE = 2000;

/** Stores what was refused before, and finds out whether one more character would fit. */
export function tryStorage(): void {
  for (const [key, { value, area }] of [...unsaved]) remember(key, value, area);
  if (remember(TRIAL, ' '.repeat(CHARACTER_SIZE))) remember(TRIAL, '');
}

/** What is refused lasts only as long as this page, so the backup has to be offered here. */
export function StorageNotice({ game, kinds }: { game: string; kinds: Kinds }): JSX.Element | null {
  if (!useStored(() => unsaved.size > 0)) return null;
  return (
    <div class="actions no-room" role="alert">
      <p class="problem">
        This browser’s storage is full or blocked, so rolls and edits last only while this page is open. Back up, then
        allow site data or clear the GM screen’s log.
      </p>
      <button type="button" onClick={() => backUp(game, kinds)}>
        Download a backup
      </button>
      <button type="button" onClick={tryStorage}>
        Try again
      </button>
    </div>
  );
}

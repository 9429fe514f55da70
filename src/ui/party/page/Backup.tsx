import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { listed } from '../../../dice/format.ts';
import { tooLarge, unpack } from '../../../party/parcel.ts';
import { backUp } from '../../device/backup.ts';
import { useNeedsBackup } from '../use-needs-backup.ts';
import type { Incoming } from './Importing.tsx';
import { usePage } from './page-context.ts';

/** It keeps its place once there is a party, so that an edit does not move the page. */
export function BackupPrompt(): JSX.Element | null {
  const { game, kinds, party } = usePage();
  const needed = useNeedsBackup(game);
  if (party.length === 0) return null;
  return (
    <p class={needed ? 'notice backup due' : 'notice backup'}>
      <span role="status">
        <span>{needed ? 'No backup has your latest changes.' : 'Your last backup has everything.'}</span>
      </span>
      <button type="button" onClick={() => backUp(game, kinds)}>
        Back up
      </button>
    </p>
  );
}

export function Backup({ onFile }: { onFile: (incoming: Incoming) => void }): JSX.Element {
  const { game, kinds, party } = usePage();
  const [persisted, setPersisted] = useState(false);
  useEffect(() => void navigator.storage?.persisted().then(setPersisted), [party.length]);

  async function read(input: HTMLInputElement): Promise<void> {
    const [file] = input.files ?? [];
    if (!file) return;
    const unpacked =
      tooLarge(file.size) ??
      (await file.text().then(
        (text) => unpack(game, kinds, text),
        () => ({ refusal: 'It could not be read.' }),
      ));
    // The same file may be chosen again.
    input.value = '';
    onFile({ ...unpacked, from: 'file' });
  }
  const lists = Object.values(kinds).flatMap(({ owned, heading }) => (owned ? [] : heading.toLowerCase()));
  return (
    <section aria-label="Backup">
      <header>
        <h2>Backup</h2>
      </header>
      <p>
        {`One file holds this game’s ${listed([...lists, 'rulings', 'log'], 'and')}. Restore it here, or in any other browser. `}
        {persisted
          ? 'This browser has agreed to keep the site’s data, but clearing it would still lose them.'
          : 'A browser may clear a site’s data by itself: Safari does after seven days of use without a visit.'}
      </p>
      <div class="actions">
        <button type="button" onClick={() => backUp(game, kinds)}>
          Download a backup
        </button>
        <label class="button">
          Restore from a file
          <input type="file" class="unseen" onChange={({ currentTarget }) => void read(currentTarget)} />
        </label>
      </div>
    </section>
  );
}

import type { JSX } from 'preact';
import { href } from '../addresses.ts';
import { useNeedsBackup } from '../party/use-needs-backup.ts';

/** The way to the party's page, which asks for a backup while there are changes that none has. */
export function PartyLink({ game }: { game: string }): JSX.Element {
  const due = useNeedsBackup(game);
  return (
    <a href={href(`${game}/party/`)}>
      <span>Party</span>
      {due && <small> back up</small>}
    </a>
  );
}

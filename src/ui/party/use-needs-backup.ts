import { useEffect, useState } from 'preact/hooks';
import { needsBackup } from '../device/backed-up.ts';
import { rollKey } from '../device/roll-log.ts';
import { followStore } from '../device/store.ts';

/** Whether there are changes that no backup has. */
export function useNeedsBackup(game: string): boolean {
  const [needed, setNeeded] = useState(false);
  useEffect(() => {
    const starts = ['changed:', 'backed-up:', 'rulings:', rollKey(game)];
    const stops = starts.map((start) => followStore(() => setNeeded(needsBackup(game)), start));
    return () => stops.forEach((stop) => stop());
  }, []);
  return needed;
}

import { useLayoutEffect, useState } from 'preact/hooks';
import { followStore } from './store.ts';

/**
 * Follows something in the store, reading it again when a key that has this `start` changes. It is undefined at first,
 * since the first render has to match the server's.
 */
export function useStored<T>(read: () => T, start?: string): T | undefined {
  const [value, setValue] = useState<T>();
  useLayoutEffect(() => followStore(() => setValue(read()), start), []);
  return value;
}

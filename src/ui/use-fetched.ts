import { useLayoutEffect, useState } from 'preact/hooks';

export const LOADING = 'Loading…';

/** Code that is fetched once it is `wanted`. Until it has come, what to say in its place. */
export function useFetched<T extends object>(load: () => Promise<T>, wanted: unknown = true): T | string {
  const [code, setCode] = useState<T | string>(LOADING);
  useLayoutEffect(() => {
    if (wanted) load().then(setCode, () => setCode('This could not be loaded. Reload the page and try again.'));
  }, [!wanted]);
  return code;
}

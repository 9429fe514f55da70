import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

type Parts = typeof import('./More.tsx');

/** A part that a reader has to ask for. Its code is fetched then, and not before. */
export function OnDemand({ part }: { part: keyof Parts }): JSX.Element {
  const [parts, setParts] = useState<Parts | string>('Loading…');
  useLayoutEffect(() => {
    import('./More.tsx').then(setParts, () => setParts('This could not be loaded. Reload the page and try again.'));
  }, []);
  if (typeof parts === 'string') return <p>{parts}</p>;
  const Part = parts[part];
  return <Part />;
}

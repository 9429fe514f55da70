import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

type Extras = typeof import('../calculator/on-demand.ts');

/** Renders its children once the code for curves, comparisons and table equivalents has arrived. */
export function OnDemand({ children }: { children: (extras: Extras) => ComponentChildren }): ComponentChildren {
  const [extras, setExtras] = useState<Extras | string>('Loading…');
  useLayoutEffect(() => {
    import('../calculator/on-demand.ts').then(setExtras, () =>
      setExtras('This could not be loaded. Reload the page and try again.'),
    );
  }, []);
  return typeof extras === 'string' ? <p>{extras}</p> : children(extras);
}

import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useCalculator } from '../context.ts';

interface Props {
  readonly title: string;
  /** More of the party than this would push the setting or Roll off a phone's screen. */
  readonly most: number;
  /** Holds it open, for something inside that the reader has to see. */
  readonly needed: boolean;
  readonly children: ComponentChildren;
}

/**
 * Puts away a row for each member, when the party's names have filled in many. It is no `Fold`, because a box has to
 * keep its focus as the crowd comes and goes.
 */
export function CrowdFold({ title, most, needed, children }: Props): JSX.Element {
  const crowded = useCalculator().play.seating?.filled.members?.[most];
  const [open, setOpen] = useState(false);
  if (crowded && needed && !open) setOpen(true);
  return (
    <>
      {crowded && (
        <button type="button" class="crowd" aria-expanded={open} disabled={needed} onClick={() => setOpen(!open)}>
          {title}
        </button>
      )}
      {(open || !crowded) && children}
    </>
  );
}

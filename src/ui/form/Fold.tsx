import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

interface Props {
  readonly title: string;
  /** Opens it when this turns true. Closing is left to the reader. */
  readonly reveal?: boolean;
  /** A function is not rendered until the fold is open. */
  readonly children: ComponentChildren | (() => ComponentChildren);
}

export function Fold({ title, reveal, children }: Props): JSX.Element {
  const details = useRef<HTMLDetailsElement>(null);
  const [open, setOpen] = useState(false);
  useLayoutEffect(() => {
    if (reveal && details.current) details.current.open = true;
  }, [reveal]);
  return (
    <details
      ref={details}
      class={typeof children === 'function' ? 'scripted' : undefined}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>{title}</summary>
      {typeof children === 'function' ? open && children() : children}
    </details>
  );
}

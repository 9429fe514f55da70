import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

interface Props {
  readonly title: string;
  readonly class?: string;
  /** Opens it when this turns true. Closing is left to the reader. */
  readonly reveal?: boolean;
  /** A function is told whether the fold is open, so that it can leave out what nobody sees. */
  readonly children: ComponentChildren | ((open: boolean) => ComponentChildren);
}

export function Fold({ title, reveal, children, class: className }: Props): JSX.Element {
  const details = useRef<HTMLDetailsElement>(null);
  const [open, setOpen] = useState(false);
  useLayoutEffect(() => {
    // It may also have been opened before the page was live.
    if (details.current) setOpen((details.current.open ||= Boolean(reveal)));
  }, [reveal]);
  return (
    <details ref={details} class={className} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <span>{title}</span>
      </summary>
      {typeof children === 'function' ? children(open) : children}
    </details>
  );
}

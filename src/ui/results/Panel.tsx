import type { ComponentChildren, JSX } from 'preact';

interface Props {
  readonly title: string;
  /** A button beside the title. */
  readonly action?: ComponentChildren;
  readonly children: ComponentChildren;
}

export function Panel({ title, action, children }: Props): JSX.Element {
  return (
    <figure class="panel">
      <figcaption>
        <span>{title}</span>
        {action}
      </figcaption>
      {children}
    </figure>
  );
}

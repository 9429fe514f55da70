import type { JSX } from 'preact';
import type { Field } from '../../calculator/inputs/fields.ts';

export function Label({ id, field }: { id: string; field: Field }): JSX.Element {
  return (
    <label for={id}>
      {field.label} {field.hint && <small>{field.hint}</small>}
    </label>
  );
}

export function Problem({ id, problem }: { id: string; problem?: string }): JSX.Element | null {
  return problem ? (
    <p class="problem" id={`${id}-problem`}>
      {problem}
    </p>
  ) : null;
}

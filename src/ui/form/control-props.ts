import type { Entry } from '../../calculator/inputs/entry.ts';
import type { Field } from '../../calculator/inputs/fields.ts';

export interface ControlProps<F extends Field> {
  readonly id: string;
  readonly name: string;
  readonly field: F;
  readonly entry: Entry<F>;
  readonly problem?: string;
  readonly onEdit: (entry: Entry<F>) => void;
}

/** Marks a control as bad, and ties it to the message that `Problem` renders. */
export function validity(id: string, problem?: string): { 'aria-invalid'?: 'true'; 'aria-describedby'?: string } {
  return problem ? { 'aria-invalid': 'true', 'aria-describedby': `${id}-problem` } : {};
}

import type { JSX } from 'preact';
import type { ListField, TextField } from '../../calculator/inputs/fields.ts';
import { validity, type ControlProps } from './control-props.ts';
import { Label, Problem } from './Labels.tsx';

/** It has no `maxlength`, which would cut pasted text without a word. */
export function TextBox({ id, name, field, entry, problem, onEdit }: ControlProps<TextField | ListField>): JSX.Element {
  const onInput = ({ currentTarget }: { currentTarget: { value: string } }): void => onEdit(currentTarget.value);
  const props = { id, name, value: entry, onInput, dir: 'auto' as const, ...validity(id, problem) };
  return (
    <div class="field">
      <Label id={id} field={field} />
      {'paragraphs' in field ? <textarea rows={3} {...props} /> : <input {...props} />}
      <Problem id={id} problem={problem} />
    </div>
  );
}

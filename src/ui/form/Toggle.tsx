import type { JSX } from 'preact';
import type { ToggleField } from '../../calculator/inputs/fields.ts';
import { validity, type ControlProps } from './control-props.ts';
import { Problem } from './Labels.tsx';

export function Toggle({ id, name, field, entry, problem, onEdit }: ControlProps<ToggleField>): JSX.Element {
  const on = entry === '1';
  return (
    <div class="field toggle">
      <label>
        <input
          type="checkbox"
          name={name}
          value="1"
          checked={on}
          onChange={() => onEdit(on ? '0' : '1')}
          {...validity(id, problem)}
        />
        {field.label}
      </label>
      <Problem id={id} problem={problem} />
    </div>
  );
}

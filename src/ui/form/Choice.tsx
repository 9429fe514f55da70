import type { JSX } from 'preact';
import type { ChoiceField } from '../../calculator/inputs/fields.ts';
import { validity, type ControlProps } from './control-props.ts';
import { Problem } from './Labels.tsx';

/** The odds under each option. */
export interface Figures {
  readonly caption?: string;
  readonly readings: Readonly<Record<string, string>>;
}

interface Props extends ControlProps<ChoiceField> {
  readonly figures?: Figures;
}

export function Choice({ id, name, field, entry, problem, onEdit, figures }: Props): JSX.Element {
  return (
    <fieldset class={`field ${'rule' in field ? 'readings' : 'segments'}`} role="radiogroup" {...validity(id, problem)}>
      <legend>
        {field.label} {figures?.caption && <small>{figures.caption}</small>}
      </legend>
      <div>
        {Object.entries(field.options).map(([value, label]) => (
          <label>
            <input
              type="radio"
              name={name}
              value={value}
              checked={entry === value}
              onChange={() => onEdit(value)}
              {...validity(id, problem)}
            />
            <span>{label}</span>
            {figures && <b>{figures.readings[value]}</b>}
          </label>
        ))}
      </div>
      <Problem id={id} problem={problem} />
    </fieldset>
  );
}

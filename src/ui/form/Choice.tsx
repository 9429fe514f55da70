import type { JSX } from 'preact';
import type { ChoiceField } from '../../calculator/inputs/fields.ts';
import type { Effect } from '../../calculator/odds/readings.ts';
import { validity, type ControlProps } from './control.ts';
import { Problem } from './Labels.tsx';

interface Props extends ControlProps<ChoiceField> {
  /** For a ruling: the odds under each reading. */
  readonly effect?: Effect;
}

export function Choice({ id, name, field, entry, problem, onEdit, effect }: Props): JSX.Element {
  const options = Object.entries(field.options);
  return (
    <fieldset class={`field ${'rule' in field ? 'readings' : 'segments'}`} role="radiogroup" {...validity(id, problem)}>
      <legend>
        {field.label} {effect && <small>Odds shown: {effect.result.toLowerCase()}</small>}
      </legend>
      <div data-options={options.length}>
        {options.map(([value, label]) => (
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
            {effect && <b>{effect.readings[value]}</b>}
          </label>
        ))}
      </div>
      <Problem id={id} problem={problem} />
    </fieldset>
  );
}

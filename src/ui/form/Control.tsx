import type { JSX } from 'preact';
import type { Draft, Problems } from '../../calculator/inputs/draft.ts';
import { writeEntry, type Entry } from '../../calculator/inputs/entry.ts';
import type { Field } from '../../calculator/inputs/fields.ts';
import type { Move } from '../../calculator/rolls/play.ts';
import { Choice, type Figures } from './Choice.tsx';
import type { ControlProps } from './control-props.ts';
import { Roster } from './Roster.tsx';
import { Stepper } from './Stepper.tsx';
import { TextBox } from './TextBox.tsx';
import { Toggle } from './Toggle.tsx';

export interface Editing {
  /** Starts the ids of controls, which must differ from those of other forms on the page. */
  readonly prefix: string;
  readonly draft: Draft;
  readonly problems: Problems;
  readonly dispatch: (move: Move) => void;
}

interface Props extends Editing {
  readonly name: string;
  readonly field: Field;
  readonly figures?: Figures;
  /** Names a choice's radio buttons, where another field has its name. */
  readonly group?: string;
}

/** The control for any kind of field. */
export function Control({ prefix, name, field, draft, problems, dispatch, figures, group = name }: Props): JSX.Element {
  const propsOf = <F extends Field>(narrowed: F): ControlProps<F> => ({
    id: `${prefix}-${name}`,
    name,
    field: narrowed,
    entry: (draft[name] as Entry<F> | undefined) ?? writeEntry(narrowed, narrowed.default),
    problem: problems[name],
    onEdit: (entry) => dispatch({ kind: 'edit', entries: { [name]: entry } }),
  });
  switch (field.kind) {
    case 'integer':
      return <Stepper {...propsOf(field)} />;
    case 'choice':
      return <Choice {...propsOf(field)} name={group} figures={figures} />;
    case 'toggle':
      return <Toggle {...propsOf(field)} />;
    case 'roster':
      return <Roster {...propsOf(field)} onRemove={(at) => dispatch({ kind: 'remove', field: name, at })} />;
    default:
      return <TextBox {...propsOf(field)} />;
  }
}

import type { JSX } from 'preact';
import { isDefault, type Draft } from '../../calculator/inputs/draft.ts';
import { entryOf, type Entry, type MemberEntry } from '../../calculator/inputs/entry.ts';
import type { Field } from '../../calculator/inputs/fields.ts';
import type { Effect } from '../../calculator/odds/readings.ts';
import { useSession } from '../context.ts';
import { useReuse } from '../use-reuse.ts';
import { Choice } from './Choice.tsx';
import { Fold } from './Fold.tsx';
import { Roster } from './Roster.tsx';
import { Stepper } from './Stepper.tsx';
import { TextBox } from './TextBox.tsx';
import { Toggle } from './Toggle.tsx';

export interface Editing {
  readonly draft: Draft;
  readonly problems: Readonly<Record<string, string>>;
  readonly edit: (changes: Draft) => void;
}

interface ControlProps extends Editing {
  readonly prefix: string;
  readonly name: string;
  readonly field: Field;
  readonly effect?: Effect;
}

export function Control({ prefix, name, field, draft, problems, edit, effect }: ControlProps): JSX.Element {
  const entry = draft[name] ?? entryOf(field, field.default);
  const onEdit = (typed: Entry): void => edit({ [name]: typed });
  const props = { id: `${prefix}-${name}`, name, entry: entry as string, problem: problems[name], onEdit };
  switch (field.kind) {
    case 'integer':
      return <Stepper {...props} field={field} />;
    case 'choice':
      return <Choice {...props} field={field} effect={effect} />;
    case 'toggle':
      return <Toggle {...props} field={field} />;
    case 'roster':
      return <Roster {...props} field={field} entry={entry as readonly MemberEntry[]} />;
    default:
      return <TextBox {...props} field={field} />;
  }
}

export function Form(editing: Editing): JSX.Element {
  const { calculator, prefix, values } = useSession();
  const reuse = useReuse();
  const unused = calculator.unused?.(values) ?? [];
  const under = (fold?: string): [string, Field][] =>
    Object.entries(calculator.fields).filter(([, field]) => field.fold === fold);
  const controls = (fold?: string): JSX.Element => (
    <div class="fields">
      {under(fold).map(([name, field]) => (
        <div data-field={name} hidden={unused.includes(name) && !editing.problems[name]}>
          {reuse(name, JSON.stringify([editing.draft[name], editing.problems[name]]), () => (
            <Control {...editing} prefix={prefix} name={name} field={field} />
          ))}
        </div>
      ))}
    </div>
  );
  const folds = new Set(Object.values(calculator.fields).flatMap(({ fold }) => fold ?? []));
  // A list is filled in by the roller and shown in the report, so its fold opens only for a bad value.
  const matters = (fold: string): boolean =>
    under(fold).some(
      ([name, field]) => editing.problems[name] ?? (!calculator.fills && !isDefault(field, editing.draft[name])),
    );
  return (
    <>
      {controls()}
      {[...folds].map((fold) => (
        <Fold title={fold} reveal={matters(fold)}>
          {controls(fold)}
        </Fold>
      ))}
    </>
  );
}

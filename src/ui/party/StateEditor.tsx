import type { JSX } from 'preact';
import { edited } from '../../party/changes.ts';
import { changing } from '../../party/consequences.ts';
import { entriesOf, kindOf, nameOf, valuesOf, type Item, type Kinds } from '../../party/items.ts';
import { useCalculator } from '../context.ts';
import { ItemFields } from './ItemFields.tsx';

/** Changes a character beside a calculator, whose Undo takes the change back. */
export function StateEditor({ kinds, character }: { kinds: Kinds; character: Item }): JSX.Element {
  const { name, dispatch } = useCalculator();
  const kind = kindOf(kinds, character);
  return (
    <div class="state" role="group" aria-label={`${nameOf(character)}’s state`}>
      <div class="actions">
        {kind.actions?.(valuesOf(kind, character)).map(({ label, done, set }) => (
          <button
            type="button"
            onClick={() => dispatch(changing(edited(character, entriesOf(kind, set)), `${nameOf(character)}: ${done}`))}
          >
            {label}
          </button>
        ))}
      </div>
      <ItemFields
        prefix={name}
        kind={kind}
        item={character}
        only={kind.state}
        onEdit={(change, field, done) => dispatch(changing(change, done, field))}
      />
    </div>
  );
}

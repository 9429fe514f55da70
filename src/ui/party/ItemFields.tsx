import type { JSX } from 'preact';
import { checkDraft } from '../../calculator/inputs/draft.ts';
import type { Move } from '../../calculator/rolls/play.ts';
import { edited, type Change } from '../../party/changes.ts';
import { nameOf, type Item, type Kind } from '../../party/items.ts';
import { Control } from '../form/Control.tsx';
import { Fold } from '../form/Fold.tsx';
import { useUnfinished } from '../form/use-unfinished.ts';

interface Props {
  /** Keeps its ids and radio groups apart from those of the same item elsewhere on the page. */
  readonly prefix: string;
  readonly kind: Kind;
  readonly item: Item;
  readonly only?: readonly string[];
  readonly onEdit: (change: Change, field: string, done: string) => void;
}

/** An item's controls. */
export function ItemFields({ prefix, kind, item, only, onEdit }: Props): JSX.Element {
  const all = checkDraft(kind.fields, item.entries).problems;
  const [problems, watchFocus] = useUnfinished(all);
  const fields = Object.entries(kind.fields).filter(
    ([key, { progress }]) => (only?.includes(key) ?? true) && (!progress || all[key]),
  );
  const under = (fold?: string): typeof fields => fields.filter(([, field]) => field.fold === fold);

  function dispatch(move: Move): void {
    if (move.kind !== 'edit') return;
    const [key = ''] = Object.keys(move.entries);
    const change = edited(item, move.entries as Item['entries']);
    onEdit(change, key, `${nameOf(change.after)}: changed ${kind.fields[key]?.label}.`);
  }
  const editing = { prefix: `${prefix}-${item.id}`, draft: item.entries, problems, dispatch };
  const controls = (fold?: string): JSX.Element => (
    <div class="fields">
      {under(fold).map(([name, field]) => (
        <div key={name} data-field={name}>
          <Control {...editing} name={name} field={field} group={`${editing.prefix}-${name}`} />
        </div>
      ))}
    </div>
  );
  return (
    <div class="item-fields" {...watchFocus}>
      {controls()}
      {[...new Set(fields.flatMap(([, { fold }]) => fold ?? []))].map((fold) => (
        <Fold key={fold} title={fold} reveal={under(fold).some(([name]) => problems[name])}>
          {(open) => open && controls(fold)}
        </Fold>
      ))}
    </div>
  );
}

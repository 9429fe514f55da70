import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { newId } from '../../../calculator/versioned.ts';
import { adding, copyOf, removing } from '../../../party/adding.ts';
import { edited } from '../../../party/changes.ts';
import {
  CHARACTER,
  describeItem,
  entriesOf,
  familyOf,
  kindOf,
  nameOf,
  valuesOf,
  type Item,
} from '../../../party/items.ts';
import { takeEdit } from '../../device/party-steps.ts';
import { ItemFields } from '../ItemFields.tsx';
import { OwnedList } from './OwnedList.tsx';
import { usePage } from './page-context.ts';
import { SendButton } from './SendButton.tsx';
import { useFocusIfFresh } from './use-focus-if-fresh.ts';

function Editor({ item }: { item: Item }): JSX.Element {
  const { game, kinds, party, step, print } = usePage();
  const [kind, name, family] = [kindOf(kinds, item), nameOf(item), familyOf(party, item)];
  const owned = item.kind === CHARACTER ? Object.keys(kinds).filter((each) => kinds[each]?.owned) : [];
  function copy(): void {
    const copies = copyOf(kinds, party, item, newId());
    step(`Copied ${name}.`, adding(copies), copies[0]?.id);
  }
  return (
    <div class="editor" ref={useFocusIfFresh(item)}>
      <ItemFields prefix="party" kind={kind} item={item} onEdit={(...edit) => takeEdit(game, ...edit)} />
      {owned.map((each) => (
        <OwnedList key={each} kind={each} owner={item} />
      ))}
      <div class="actions">
        {kind.actions?.(valuesOf(kind, item)).map(({ label, done, set }) => (
          <button type="button" onClick={() => step(`${name}: ${done}`, [edited(item, entriesOf(kind, set))])}>
            {label}
          </button>
        ))}
        <button type="button" class="quiet" onClick={copy}>
          Duplicate
        </button>
        <SendButton label="Copy link" items={family} />
        <button type="button" class="quiet" onClick={() => print([item])}>
          Print
        </button>
        <button type="button" class="quiet" onClick={() => step(`Removed ${name}.`, removing(family))}>
          Remove
        </button>
      </div>
    </div>
  );
}

/** An item's name and state, which opens to edit it. */
export function ItemCard({ item }: { item: Item }): JSX.Element {
  const { kinds, party, fresh } = usePage();
  const details = useRef<HTMLDetailsElement>(null);
  const [open, setOpen] = useState(false);
  useLayoutEffect(() => {
    if (details.current && item.id === fresh) setOpen((details.current.open = true));
  }, []);
  return (
    <details
      ref={details}
      class="item"
      data-item={nameOf(item)}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>
        <b dir="auto">{nameOf(item)}</b>
        {item.sample && <span class="label"> Our sample</span>}
        <small dir="auto">{` ${describeItem(kinds, party, item)}`}</small>
      </summary>
      {open && <Editor item={item} />}
    </details>
  );
}

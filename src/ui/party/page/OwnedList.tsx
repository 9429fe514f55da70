import type { JSX } from 'preact';
import { slug } from '../../../calculator/inputs/spelling.ts';
import { newId } from '../../../calculator/versioned.ts';
import { adding, removing } from '../../../party/adding.ts';
import { itemsOf, kindOf, nameOf, type Item } from '../../../party/items.ts';
import { takeEdit } from '../../device/party-steps.ts';
import { ItemFields } from '../ItemFields.tsx';
import { usePage } from './page-context.ts';
import { useFocusIfFresh } from './use-focus-if-fresh.ts';

const MOST_SUGGESTED = 12;

function Owned({ item }: { item: Item }): JSX.Element {
  const { game, kinds, step } = usePage();
  const kind = kindOf(kinds, item);
  return (
    <div
      class={Object.keys(kind.fields).length > 2 ? 'owned' : 'owned brief'}
      role="group"
      aria-label={nameOf(item)}
      ref={useFocusIfFresh(item)}
    >
      <ItemFields prefix="party" kind={kind} item={item} onEdit={(...edit) => takeEdit(game, ...edit)} />
      <button
        type="button"
        class="quiet"
        aria-label={`Remove ${nameOf(item)}`}
        onClick={() => step(`Removed ${nameOf(item)}.`, removing([item]))}
      >
        ✕
      </button>
    </div>
  );
}

/** One kind of thing that a character has. Names that the others use are a tap away, so that they match. */
export function OwnedList({ kind, owner }: { kind: string; owner: Item }): JSX.Element {
  const { kinds, party, step } = usePage();
  const { noun, heading, shared } = kindOf(kinds, { kind });
  const items = itemsOf(party, kind, owner);
  const names = new Map(
    party.flatMap((item) =>
      shared && item.kind === kind && item.entries.name?.trim() ? [[slug(nameOf(item)), nameOf(item)]] : [],
    ),
  );
  for (const item of items) names.delete(slug(nameOf(item)));

  function add(name?: string): void {
    const item: Item = { id: newId(), kind, owner: owner.id, entries: name ? { name } : {} };
    step(`Added ${name ?? `a ${noun}`} to ${nameOf(owner)}.`, adding([item]), name ? undefined : item.id);
  }
  return (
    <section aria-label={`${nameOf(owner)}’s ${heading}`}>
      <h3>{heading}</h3>
      {items.map((item) => (
        <Owned key={item.id} item={item} />
      ))}
      <div class="actions">
        <button type="button" onClick={() => add()}>{`Add a ${noun}`}</button>
        {[...names.values()].slice(0, MOST_SUGGESTED).map((name) => (
          <button type="button" aria-label={`Add ${name}`} onClick={() => add(name)}>{`+ ${name}`}</button>
        ))}
      </div>
    </section>
  );
}

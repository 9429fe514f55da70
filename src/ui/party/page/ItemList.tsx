import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { slug } from '../../../calculator/inputs/spelling.ts';
import { newId } from '../../../calculator/versioned.ts';
import { adding, namedApart } from '../../../party/adding.ts';
import { CHARACTER, familyOf, itemsOf, kindOf, nameOf } from '../../../party/items.ts';
import { calculatorHref } from '../../addresses.ts';
import { ItemCard } from './ItemCard.tsx';
import { usePage } from './page-context.ts';
import { SendButton } from './SendButton.tsx';

/** A longer list is found by typing. */
const EASY_TO_SCAN = 12;

/** The characters, or something else that the whole table shares. */
export function ItemList({ kind }: { kind: string }): JSX.Element {
  const { game, kinds, party, fresh, step, print } = usePage();
  const [wanted, setWanted] = useState('');
  const { noun, heading, limit, builder } = kindOf(kinds, { kind });
  const items = itemsOf(party, kind);
  const long = items.length > EASY_TO_SCAN;
  const found =
    long && wanted ? items.filter((item) => item.id === fresh || slug(nameOf(item)).includes(slug(wanted))) : items;

  function add(): void {
    const item = namedApart(kinds, party, { id: newId(), kind, entries: {} });
    step(`Added a ${noun}.`, adding([item]), item.id);
  }
  return (
    <section aria-label={heading}>
      <header>
        <h2>{heading}</h2>
        <small>{`${items.length} of ${limit}`}</small>
      </header>
      {long && (
        <input
          class="finder"
          aria-label={`Find a ${noun}`}
          placeholder={`Find a ${noun}`}
          value={wanted}
          onInput={({ currentTarget }) => setWanted(currentTarget.value)}
        />
      )}
      <div class="items">
        {found.map((item) => (
          <ItemCard key={item.id} item={item} />
        ))}
      </div>
      <div class="actions">
        <button type="button" onClick={add}>{`Add a ${noun}`}</button>
        {builder && (
          <a class="button" href={calculatorHref(game, builder.calculator)}>
            {builder.label}
          </a>
        )}
        {items.length > 0 && kind === CHARACTER && (
          <SendButton label="Copy link to the party" items={items.flatMap((item) => familyOf(party, item))} />
        )}
        {items.length > 0 && (
          <button type="button" class="quiet" onClick={() => print(items)}>
            Print all
          </button>
        )}
      </div>
    </section>
  );
}

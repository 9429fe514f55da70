import type { JSX } from 'preact';
import { newId } from '../../../calculator/versioned.ts';
import { adding, itemsFrom, removing } from '../../../party/adding.ts';
import type { PartyRules } from '../../../party/declaration.ts';
import { CHARACTER, familyOf, itemsOf } from '../../../party/items.ts';
import { href } from '../../addresses.ts';
import { usePage } from './page-context.ts';

/** Offers our sample party to a table that has nobody, and says that it is ours for as long as it is here. */
export function Samples({ sample }: Pick<PartyRules, 'sample'>): JSX.Element | null {
  const { game, kinds, party, step } = usePage();
  const samples = party.filter((item) => item.sample);
  if (samples.length > 0) {
    const remove = (): void =>
      step('Removed the sample party.', removing(samples.flatMap((item) => familyOf(party, item))));
    return (
      <p class="notice">
        <span>
          The samples are ours, not the game’s. <a href={href(`${game}/screen/`)}>Play with them</a>.
        </span>
        <button key="remove" type="button" onClick={remove}>
          Remove samples
        </button>
      </p>
    );
  }
  if (itemsOf(party, CHARACTER).length > 0) return null;
  function add(): void {
    const items = itemsFrom(kinds, sample(), newId()).map((item) => (item.owner ? item : { ...item, sample: true }));
    step('Added the sample party.', adding(items));
  }
  return (
    <p class="notice">
      <span>Nobody is here yet. Add your own, or try ours.</span>
      <button key="add" type="button" onClick={add}>
        Try a sample party
      </button>
    </p>
  );
}

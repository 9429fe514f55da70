import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { checkDraft } from '../../calculator/inputs/draft.ts';
import type { Rulings } from '../../calculator/inputs/fields.ts';
import { describeRulings, readTableRulings } from '../../calculator/inputs/table-rulings.ts';
import { tableUnder, type GameTable } from '../../calculator/report/table.ts';
import { href } from '../addresses.ts';
import { recallRulings } from '../device/table-rulings.ts';
import { useStored } from '../device/use-stored.ts';
import { TableView } from '../results/TableView.tsx';

interface Props {
  readonly game: string;
  readonly rulings: Rulings;
  readonly load: () => Promise<GameTable[]>;
}

/** The GM screen's tables, worked out again under the table's rulings. They take the place of the page's own. */
export function ScreenTables({ game, rulings, load }: Props): JSX.Element | null {
  const { draft: chosen } = readTableRulings(rulings, useStored(() => recallRulings(game)) ?? '');
  const differs = Object.keys(chosen).length > 0;
  const [tables, setTables] = useState<GameTable[] | 'failed'>([]);
  useLayoutEffect(() => {
    if (differs) load().then(setTables, () => setTables('failed'));
  }, [differs]);
  if (!differs) return null;
  if (tables === 'failed')
    return (
      <p class="problem">
        Your table’s rulings could not be applied, so these tables follow ours. Reload to try again.
      </p>
    );
  const { values } = checkDraft(rulings, chosen);
  return (
    <div class="crib reruled">
      <p class="table-reading">
        These tables use <a href={href(`${game}/rulings/`)}>your table’s rulings</a>. {describeRulings(rulings, chosen)}
      </p>
      {tables.map((each) => {
        const table = tableUnder(each, values);
        return (
          <figure class="table">
            <figcaption>{table.caption}</figcaption>
            <TableView table={table} game={game} />
          </figure>
        );
      })}
    </div>
  );
}

import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { checkDraft, type Draft } from '../../calculator/inputs/draft.ts';
import type { Rulings } from '../../calculator/inputs/fields.ts';
import { describeRulings, readTableRulings } from '../../calculator/inputs/table-rulings.ts';
import { tableUnder, type GameTable } from '../../calculator/report/table.ts';
import { href } from '../addresses.ts';
import { recallRulings } from '../device/table-rulings.ts';
import { useStored } from '../device/use-stored.ts';
import { TableView } from '../results/TableView.tsx';

export interface Props {
  readonly game: string;
  readonly rulings: Rulings;
}

/** The readings in which the table departs from the defaults, if there are any. */
function useTableRulings({ game, rulings }: Props): Draft | undefined {
  const { draft } = readTableRulings(rulings, useStored(() => recallRulings(game)) ?? '');
  return Object.keys(draft).length > 0 ? draft : undefined;
}

/** Follows a rule's summary, which gives our reading, where the table has chosen another. */
export function TableReading(props: Props): JSX.Element | null {
  const chosen = useTableRulings(props);
  return chosen ? <em class="table-reading">At your table · {describeRulings(props.rulings, chosen)}</em> : null;
}

/** The GM screen's tables, worked out again under the table's rulings. They take the place of the page's own. */
export function ScreenTables({ load, ...props }: Props & { load: () => Promise<GameTable[]> }): JSX.Element | null {
  const { game, rulings } = props;
  const chosen = useTableRulings(props);
  const [tables, setTables] = useState<GameTable[] | 'failed'>([]);
  useLayoutEffect(() => {
    if (chosen) load().then(setTables, () => setTables('failed'));
  }, [!chosen]);
  if (!chosen) return null;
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

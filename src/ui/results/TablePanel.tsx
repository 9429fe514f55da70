import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Table } from '../../calculator/report/table.ts';
import { useCalculator } from '../context.ts';
import { Panel } from './Panel.tsx';
import { TableView } from './TableView.tsx';

async function download(table: Table): Promise<void> {
  const { toCsv } = await import('../../calculator/report/csv.ts');
  const link = document.createElement('a');
  link.href = `data:text/csv;charset=utf-8,${encodeURIComponent(toCsv(table))}`;
  link.download = `${table.caption.toLowerCase().replace(/\W+/g, '-')}.csv`;
  link.click();
}

/** A table that can be downloaded. */
export function TablePanel({ table }: { table: Table }): JSX.Element {
  const { game, exact } = useCalculator();
  const [failed, setFailed] = useState(false);
  const action = (
    <button
      type="button"
      class="quiet"
      aria-label={`Download CSV: ${table.caption}`}
      onClick={() => void download(table).catch(() => setFailed(true))}
    >
      CSV
    </button>
  );
  return (
    <Panel title={table.caption} action={action}>
      {failed && (
        <p class="problem" role="alert">
          The download could not be loaded. Reload the page and try again.
        </p>
      )}
      <TableView table={table} game={game} exact={exact} />
    </Panel>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Table } from '../../calculator/report/table.ts';
import { useCalculator } from '../context.ts';
import { Panel } from './Panel.tsx';
import { TableView } from './TableView.tsx';

async function download(wanted: Table | Promise<Table>): Promise<void> {
  const [{ toCsv }, table] = await Promise.all([import('../../calculator/report/csv.ts'), wanted]);
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([toCsv(table)], { type: 'text/csv;charset=utf-8' }));
  link.download = `${table.caption.toLowerCase().replace(/\W+/g, '-')}.csv`;
  link.click();
}

/** A table that can be downloaded. Where it shows only some of its rows, `whole` gives them all. */
export function TablePanel({ table, whole }: { table: Table; whole?: () => Promise<Table> }): JSX.Element {
  const { game, exact } = useCalculator();
  const [failed, setFailed] = useState(false);
  const action = (
    <button
      type="button"
      class="quiet"
      aria-label={`Download CSV: ${table.caption}`}
      onClick={() => void download(whole?.() ?? table).catch(() => setFailed(true))}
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

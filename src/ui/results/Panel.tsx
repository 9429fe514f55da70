import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Table } from '../../calculator/report/table.ts';

async function download(table: Table): Promise<void> {
  const { toCsv } = await import('../../calculator/report/csv.ts');
  const link = document.createElement('a');
  link.href = `data:text/csv;charset=utf-8,${encodeURIComponent(toCsv(table))}`;
  link.download = `${table.caption.toLowerCase().replace(/\W+/g, '-')}.csv`;
  link.click();
}

interface Props {
  readonly title: string;
  /** Its contents as a table, to download. */
  readonly table?: () => Table;
  readonly children: ComponentChildren;
}

export function Panel({ title, table, children }: Props): JSX.Element {
  const [failed, setFailed] = useState(false);
  return (
    <figure class="panel">
      <figcaption>
        <span>{title}</span>
        {table && (
          <button
            type="button"
            class="quiet scripted"
            aria-label={`Download CSV: ${title}`}
            onClick={() => void download(table()).catch(() => setFailed(true))}
          >
            CSV
          </button>
        )}
      </figcaption>
      {failed && (
        <p class="problem" role="alert">
          The download could not be loaded. Reload the page and try again.
        </p>
      )}
      {children}
    </figure>
  );
}

import type { JSX } from 'preact';
import type { RowsBlock } from '../../calculator/report/report.ts';
import { useSession } from '../context.ts';
import { Swatch } from './Figure.tsx';
import { Panel } from './Panel.tsx';

export function Rows({ block: { title, rows } }: { block: RowsBlock }): JSX.Element {
  const { set } = useSession();
  return (
    <Panel title={title}>
      <ol class="rows">
        {rows.map((row) => (
          <li class={row.done ? 'done' : undefined}>
            {row.look && <Swatch look={row.look} />}
            <b>{row.figure}</b>
            <span>
              {row.title} <small>{row.note}</small>
            </span>
            {row.actions.map((action) => (
              <button type="button" class="scripted" aria-label={action.description} onClick={() => set(action.set)}>
                {action.label}
              </button>
            ))}
          </li>
        ))}
      </ol>
    </Panel>
  );
}

import type { JSX } from 'preact';
import type { RowsBlock } from '../../calculator/report/report.ts';
import { adoptStyles } from '../adopt-styles.ts';
import { useCalculator } from '../context.ts';
import { Swatch } from './Swatch.tsx';
import { Panel } from './Panel.tsx';
import styles from './rows.css?inline';

adoptStyles(styles);

export function Rows({ block: { title, rows } }: { block: RowsBlock }): JSX.Element {
  const { act } = useCalculator();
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
              <button type="button" class="scripted" aria-label={action.description} onClick={() => act(action)}>
                {action.label}
              </button>
            ))}
          </li>
        ))}
      </ol>
    </Panel>
  );
}

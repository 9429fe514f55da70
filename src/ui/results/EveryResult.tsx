import type { JSX } from 'preact';
import type { Forecast } from '../../calculator/calculator.ts';
import type { Bar } from '../../calculator/report/report.ts';
import type { Table } from '../../calculator/report/table.ts';
import { useCalculator } from '../context.ts';
import { Bars } from './Bars.tsx';
import { CellFigure } from './Figure.tsx';
import { Panel } from './Panel.tsx';

function barsTable(caption: string, bars: readonly Bar[]): Table {
  return { caption, head: ['Result', 'Chance'], rows: bars.map(({ look, chance }) => [look.name, { chance }]) };
}

/** Each result is marked for tools here, but for the one that the answer carries. */
export function EveryResult({ forecast: { odds, headline } }: { forecast: Forecast }): JSX.Element {
  const { exact } = useCalculator();
  return (
    <>
      {Object.values(odds.groups).map(({ title, outcomes }) => (
        <Panel title={title} table={() => barsTable(title, outcomes)}>
          <Bars title={title} outcomes={outcomes} marked />
        </Panel>
      ))}
      <dl class="others">
        {odds.others.map(({ key, name, value, text }) => (
          <div>
            <dt>{name}</dt>
            <dd>
              <CellFigure value={value} text={text} result={key === headline ? undefined : key} exact={exact} />
            </dd>
          </div>
        ))}
      </dl>
    </>
  );
}

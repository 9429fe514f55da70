import type { JSX } from 'preact';
import type { Forecast } from '../../calculator/calculator.ts';
import { useCalculator } from '../context.ts';
import { Bars } from './Bars.tsx';
import { CellFigure } from './Figure.tsx';
import { Panel } from './Panel.tsx';

/** Each result is marked for tools here, but for the one that the answer carries. */
export function EveryResult({ forecast: { odds, headline } }: { forecast: Forecast }): JSX.Element {
  const { exact } = useCalculator();
  return (
    <>
      {Object.values(odds.groups).map(({ title, outcomes }) => (
        <Panel title={title}>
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

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Calculator } from '../../calculator/calculator.ts';
import type { Values } from '../../calculator/inputs/fields.ts';
import { curve, sideBySide } from '../../calculator/odds/comparisons.ts';
import { describeDifference, pinnedIn } from '../../calculator/odds/pin.ts';
import { chartTable, facesTable, groupTable } from '../../calculator/report/equivalents.ts';
import type { Block, FacesBlock } from '../../calculator/report/report.ts';
import { adoptStyles } from '../adopt-styles.ts';
import { useCalculator } from '../context.ts';
import { Fold } from '../form/Fold.tsx';
import { Chart } from './Chart.tsx';
import styles from './more.css?inline';
import { PictureView } from './PictureView.tsx';
import { TablePanel } from './TablePanel.tsx';

adoptStyles(styles);

function FacesAsTable({ block }: { block: FacesBlock }): JSX.Element {
  return <Fold title={`${block.title}, as a table`}>{(open) => open && <TablePanel table={facesTable(block)} />}</Fold>;
}

function BlockView({ block }: { block: Block }): JSX.Element {
  if (block.kind === 'table') return <TablePanel table={block} />;
  if (block.kind !== 'chart') {
    return (
      <>
        <PictureView block={block} />
        {block.kind === 'faces' && <FacesAsTable block={block} />}
      </>
    );
  }
  return (
    <>
      <Chart block={block} />
      <Fold title="This chart as a table">{(open) => open && <TablePanel table={chartTable(block)} />}</Fold>
    </>
  );
}

function Curve({ keys }: { keys: readonly string[] }): JSX.Element {
  const { calculator, values, forecast } = useCalculator();
  const [chosen, choose] = useState('');
  const usable = keys.filter((key) => !calculator.unused?.(values).includes(key));
  const varied = usable.includes(chosen) ? chosen : (usable[0] ?? '');
  return (
    <>
      <div class="actions" role="group" aria-label="The input to vary">
        {usable.map((key) => (
          <button type="button" aria-pressed={key === varied} onClick={() => choose(key)}>
            {calculator.fields[key]?.label}
          </button>
        ))}
      </div>
      {forecast && <BlockView block={curve(calculator, values, varied)} />}
    </>
  );
}

export function More(): JSX.Element {
  const { calculator, forecast } = useCalculator();
  const { more, pictures = [] } = forecast?.report ?? {};
  const groups = Object.values(forecast?.odds.groups ?? {});
  return (
    <>
      {more?.().map((block) => (
        <BlockView block={block} />
      ))}
      {calculator.curves && <Curve keys={calculator.curves} />}
      {pictures.map((block) => block.kind === 'faces' && !block.banded && <FacesAsTable block={block} />)}
      {groups.length > 0 && (
        <Fold title="The outcomes, to download">
          {(open) => open && groups.map((each) => <TablePanel table={groupTable(each)} />)}
        </Fold>
      )}
    </>
  );
}

export function differenceFromPin(calculator: Calculator, values: Values): string | undefined {
  const pinned = pinnedIn(calculator, values)?.value;
  return pinned && describeDifference(calculator, pinned, values);
}

export function SideBySide(): JSX.Element {
  const { calculator, values } = useCalculator();
  const { value: pinned, problem } = pinnedIn(calculator, values) ?? {};
  return pinned ? <TablePanel table={sideBySide(calculator, pinned, values)} /> : <p class="problem">{problem}</p>;
}

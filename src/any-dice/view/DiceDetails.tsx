import type { JSX } from 'preact';
import type { Forecast } from '../../calculator/calculator.ts';
import { useCalculator } from '../../ui/context.ts';
import { Fold } from '../../ui/form/Fold.tsx';
import { EveryResult } from '../../ui/results/EveryResult.tsx';
import { Fetched } from '../../ui/results/OnDemand.tsx';
import { Sharing } from '../../ui/results/Sharing.tsx';
import { useSurvey } from './context.ts';
import { Lingering } from './Lingering.tsx';
import { TotalsChart } from './TotalsChart.tsx';

const tables = (): Promise<typeof import('./Tables.tsx')> => import('./Tables.tsx');

/** A mean is no chance, so it is written out, and would otherwise never show its fraction. */
function withExactMean({ odds, ...forecast }: Forecast): Forecast {
  const others = odds.others.map((each) => (each.key === 'mean' ? { ...each, text: `${each.value}` } : each));
  return { ...forecast, odds: { ...odds, others } };
}

function Explanation(): JSX.Element | undefined {
  const { forecast, exact } = useCalculator();
  const { findings } = useSurvey().survey;
  return (
    forecast &&
    findings && (
      <div class="found">
        <TotalsChart chart={findings.chart} />
        {findings.comparison && <Fetched load={tables} part="Comparison" />}
        {/* A comparison's tables show all of these, but do not mark them for tools. */}
        <div hidden={!!findings.comparison}>
          <EveryResult forecast={exact ? withExactMean(forecast) : forecast} />
        </div>
      </div>
    )
  );
}

export function DiceDetails({ link, onExact }: { link: string; onExact: (exact: boolean) => void }): JSX.Element {
  const { exact } = useCalculator();
  return (
    <div class="results">
      <Lingering>
        <Explanation />
      </Lingering>
      <Fold title="Table: exactly, at least and at most" class="scripted">
        {(open) => open && <Fetched load={tables} part="Totals" />}
      </Fold>
      <div class="actions scripted">
        <button type="button" aria-pressed={exact} onClick={() => onExact(!exact)}>
          Exact fractions
        </button>
      </div>
      <Sharing link={link} />
    </div>
  );
}

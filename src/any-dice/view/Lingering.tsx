import type { ComponentChildren, JSX } from 'preact';
import { forecastOf, type Forecast } from '../../calculator/calculator.ts';
import { Answer } from '../../ui/answer/Answer.tsx';
import { CalculatorContext, useCalculator } from '../../ui/context.ts';
import { useSurvey } from './context.ts';

function unmarked({ odds, ...forecast }: Forecast): Forecast {
  return { ...forecast, headline: '', odds: { ...odds, others: odds.others.map((each) => ({ ...each, key: '' })) } };
}

/**
 * Most answers come within a frame or two, so the last stays until then, or the page would flicker at every key. It is
 * no longer marked as a result, and the styles cover it if the wait is long enough to see.
 */
export function Lingering({ children }: { children: ComponentChildren }): JSX.Element {
  const inUse = useCalculator();
  const { calculator, values } = inUse;
  const lingers = useSurvey().survey.findings && calculator.awaits?.(values);
  const forecast = lingers ? unmarked(forecastOf(calculator, values)) : inUse.forecast;
  return <CalculatorContext.Provider value={{ ...inUse, forecast }}>{children}</CalculatorContext.Provider>;
}

export function LingeringAnswer({ problem }: { problem?: string }): JSX.Element {
  return (
    <Lingering>
      <Answer problem={problem ?? useSurvey().survey.problem} />
    </Lingering>
  );
}

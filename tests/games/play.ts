import { inputsOf, NEW_RUN, type Calculator, type Rolled, type Run } from '~/calculator/calculator.ts';
import { mapValues, type Values } from '~/calculator/inputs/fields.ts';
import { valuesIn } from '~/calculator/inputs/link.ts';
import type { Report } from '~/calculator/report/report.ts';
import { showing } from '~/dice/die.ts';
import { calculators } from '../calculators.ts';

export interface Opened {
  readonly calculator: Calculator;
  readonly values: Values;
  /** Each result as its `data` element would hold it. */
  readonly odds: Record<string, string>;
  readonly report: Report;
  roll(...totals: number[]): Rolled;
  /** Plays one roll after another, as a tracker does, and says how the last went and how the run stands. */
  series(...rolls: number[][]): { last?: Rolled; status?: string; over?: boolean };
}

/** A calculator as a link such as "d20/spell?dc=20" opens it. */
export function open(link: string): Opened {
  const [id = '', query = ''] = link.split('?');
  const calculator = calculators[id] as Calculator;
  const values = valuesIn(inputsOf(calculator), query);
  const results = calculator.odds(values);
  return {
    calculator,
    values,
    odds: mapValues(results, String),
    report: calculator.report(values, results),
    roll: (...totals) => calculator.roll(values, showing(...totals), NEW_RUN),
    series(...rolls) {
      let run: Run = NEW_RUN;
      let last: Rolled | undefined;
      for (const totals of rolls) {
        last = calculator.roll(values, showing(...totals), run);
        run = { rolls: run.rolls + 1, tally: run.tally + (last.gain ?? 0) };
      }
      return { last, ...calculator.track?.(values, run) };
    },
  };
}

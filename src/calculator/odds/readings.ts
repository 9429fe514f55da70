import { NEVER } from '../../dice/fraction.ts';
import { headlineOf, resultText, type Calculator } from '../calculator.ts';
import type { Values } from '../inputs/fields.ts';
import type { Results } from '../report/report.ts';

export interface Effect {
  /** The name of the result that shows the difference. */
  readonly result: string;
  /** That result under each reading. */
  readonly readings: Readonly<Record<string, string>>;
}

/** What a ruling changes for these values, or nothing if every reading gives the same odds. */
export function effectOf(calculator: Calculator, values: Values, results: Results, key: string): Effect | undefined {
  const readings = Object.keys(calculator.rulings[key]?.options ?? {}).map((reading): [string, Results] => [
    reading,
    reading === values[key] ? results : calculator.odds({ ...values, [key]: reading }),
  ]);
  const candidates = [headlineOf(calculator, values, results), ...readings.flatMap(([, odds]) => Object.keys(odds))];
  const differing = [...new Set(candidates)].filter(
    (name) => new Set(readings.map(([, odds]) => `${odds[name] ?? NEVER}`)).size > 1,
  );
  const shown = (name: string): [string, string][] =>
    readings.map(([reading, odds]) => [reading, resultText(odds[name] ?? NEVER)]);
  const variety = (name: string): number => new Set(shown(name).map(([, text]) => text)).size;
  // The result that tells the most readings apart, with the headline first among equals.
  const [best] = differing.sort((a, b) => variety(b) - variety(a));
  return best === undefined
    ? undefined
    : { result: calculator.look(best).name, readings: Object.fromEntries(shown(best)) };
}

import { NEVER } from '../../dice/fraction.ts';
import type { Calculator } from '../calculator.ts';
import { mapValues, type Values } from '../inputs/fields.ts';
import { byKey, headlineOf, resultsIn, sayQuantity, type Odds, type Quantity, type Result } from './outcomes.ts';

export interface RulingEffect {
  /** Names the result that shows the difference. */
  readonly caption: string;
  /** That result under each reading. */
  readonly readings: Readonly<Record<string, string>>;
}

function variety(texts: Record<string, string>): number {
  return new Set(Object.values(texts)).size;
}

/** What a ruling changes for these values, or nothing if every reading gives the same odds. */
export function effectOf(calculator: Calculator, values: Values, odds: Odds, ruling: string): RulingEffect | undefined {
  const under = mapValues(calculator.rulings[ruling]?.options ?? {}, (_, reading) =>
    reading === values[ruling] ? odds : calculator.odds({ ...values, [ruling]: reading }),
  );
  const tables = mapValues(under, (each): Record<string, Quantity> => byKey(each));
  const written = ({ key }: Result, write: (value: Quantity) => string): Record<string, string> =>
    mapValues(tables, (table) => write(table[key] ?? NEVER));
  // The result that tells the most readings apart, with the headline first among equals.
  const [best] = [headlineOf(odds) ?? [], ...Object.values(under).map(resultsIn)]
    .flat()
    .map((result) => ({ result, distinct: variety(written(result, String)) }))
    .sort((a, b) => b.distinct - a.distinct);
  if (!best || best.distinct < 2) return undefined;
  const { result, distinct } = best;
  const whole = written(result, sayQuantity);
  return {
    caption: typeof result.value === 'object' ? `Chance of “${result.name}”` : result.name,
    readings: variety(whole) === distinct ? whole : written(result, (value) => sayQuantity(value, true)),
  };
}

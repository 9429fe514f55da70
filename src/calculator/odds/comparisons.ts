import { NEVER, type Fraction } from '../../dice/fraction.ts';
import { range } from '../../dice/range.ts';
import { headlineOf, type Calculator } from '../calculator.ts';
import { spoken } from '../inputs/entry.ts';
import type { IntegerField, Value, Values } from '../inputs/fields.ts';
import type { ChartBlock, Results } from '../report/report.ts';
import type { Table } from '../report/table.ts';

function chanceIn(results: Results, key: string): Fraction {
  return (results[key] ?? NEVER) as Fraction;
}

/** The headline chance as one input runs through its range. */
export function curve(calculator: Calculator, values: Values, key: string): ChartBlock {
  const field = calculator.fields[key] as IntegerField;
  const steps = range(field.min, field.max, field.step);
  const headline = headlineOf(calculator, values, calculator.odds(values));
  const look = calculator.look(headline);
  return {
    kind: 'chart',
    title: `${look.name} as ${field.label} varies`,
    axis: field.label,
    steps: steps.map((step) => spoken(field, step)),
    series: [{ look, chances: steps.map((step) => chanceIn(calculator.odds({ ...values, [key]: step }), headline)) }],
    current: steps.indexOf(values[key] as number),
  };
}

/** Two set-ups: the inputs that differ, then every result that either can give. */
export function sideBySide(calculator: Calculator, pinned: Values, now: Values): Table {
  const inputs = Object.entries({ ...calculator.fields, ...calculator.rulings })
    .filter(([key]) => pinned[key] !== now[key])
    .map(([key, field]) => [field.label, ...[pinned, now].map((values) => spoken(field, values[key] as Value))]);
  const both = [calculator.odds(pinned), calculator.odds(now)];
  const results = [...new Set(both.flatMap(Object.keys))]
    .filter((key) => both.some((odds) => !chanceIn(odds, key).isZero()))
    .map((key) => [calculator.look(key).name, ...both.map((odds) => ({ chance: chanceIn(odds, key) }))]);
  return { caption: 'Side by side', head: ['Set-up', 'Pinned', 'Now'], rows: [...inputs, ...results] };
}

import { NEVER } from '../../dice/fraction.ts';
import { inputsOf, type Calculator } from '../calculator.ts';
import { sayValue } from '../inputs/entry.ts';
import { defaultsOf, type Field, type Values } from '../inputs/fields.ts';
import type { Cell, Table } from '../report/table.ts';
import { headlineOf, resultsIn, sayQuantity, type Result } from './outcomes.ts';

/** A field, and values of it to try. */
export type Sweep<V> = { [K in keyof V & string]: readonly [key: K, values: readonly V[K][]] }[keyof V & string];

/** With no `columns`, each of `results` is a column. */
export interface CommonValues<V> {
  /** `{key}` stands for that field's default. */
  readonly caption: string;
  readonly rows: Sweep<V>;
  readonly columns?: Sweep<V>;
  readonly results?: readonly string[];
}

function cellOf(result?: Result): Cell {
  const value = result?.value ?? NEVER;
  return typeof value === 'object' ? { chance: value } : (result?.text ?? sayQuantity(value));
}

export function commonValues(calculator: Calculator): Table {
  const { common, fields } = calculator;
  if (typeof common === 'function') return common();
  const { caption, rows, columns, results = [] } = common;
  const fieldOf = (key: string): Field => fields[key] as Field;
  const defaults = defaultsOf(inputsOf(calculator));
  const chosen = (values: Values): (Result | undefined)[] => {
    if (columns) return columns[1].map((value) => headlineOf(calculator.odds({ ...values, [columns[0]]: value })));
    const all = resultsIn(calculator.odds(values));
    return results.map((key) => all.find((each) => each.key === key));
  };
  const headings = columns
    ? columns[1].map((value) => sayValue(fieldOf(columns[0]), value))
    : chosen(defaults).map((result) => result?.name ?? '');
  return {
    caption: caption.replace(/\{(.+?)\}/g, (_, key: string) => sayValue(fieldOf(key), fieldOf(key).default)),
    head: [fieldOf(rows[0]).label, ...headings],
    rows: rows[1].map((value) => [
      sayValue(fieldOf(rows[0]), value),
      ...chosen({ ...defaults, [rows[0]]: value }).map(cellOf),
    ]),
    heat: true,
  };
}

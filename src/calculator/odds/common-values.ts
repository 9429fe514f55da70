import { NEVER } from '../../dice/fraction.ts';
import { headlineOf, resultText, type Calculator } from '../calculator.ts';
import { spoken } from '../inputs/entry.ts';
import { defaultsOf, type Field, type Values } from '../inputs/fields.ts';
import type { Result } from '../report/report.ts';
import type { Cell, Table } from '../report/table.ts';

function cellOf(result: Result = NEVER): Cell {
  return typeof result === 'object' ? { chance: result } : resultText(result);
}

export function commonValues(calculator: Calculator): Table {
  const { common, fields, rulings } = calculator;
  if (typeof common === 'function') return common();
  const { caption, given, rows, columns, results = [] } = common;
  const fieldOf = (key: string): Field => fields[key] as Field;
  const headline = (values: Values): Cell => {
    const odds = calculator.odds(values);
    return cellOf(odds[headlineOf(calculator, values, odds)]);
  };
  const cells = (values: Values): Cell[] => {
    if (columns) return columns[1].map((value) => headline({ ...values, [columns[0]]: value }));
    const odds = calculator.odds(values);
    return results.map((key) => cellOf(odds[key]));
  };
  const headings = columns
    ? columns[1].map((value) => spoken(fieldOf(columns[0]), value))
    : results.map((key) => calculator.look(key).name);
  const defaults = { ...defaultsOf({ ...fields, ...rulings }), ...given } as Values;
  return {
    caption: caption.replace(/\{(.+?)\}/g, (_, key: string) => spoken(fieldOf(key), fieldOf(key).default)),
    head: [fieldOf(rows[0]).label, ...headings],
    rows: rows[1].map((value) => [spoken(fieldOf(rows[0]), value), ...cells({ ...defaults, [rows[0]]: value })]),
    heat: true,
  };
}

import { NEVER } from '../../dice/fraction.ts';
import { range } from '../../dice/range.ts';
import { inputsOf, type Calculator } from '../calculator.ts';
import { sayValue } from '../inputs/entry.ts';
import type { Field, IntegerField, Values } from '../inputs/fields.ts';
import type { ChartBlock } from '../report/report.ts';
import type { Cell, Table } from '../report/table.ts';
import { byKey, headlineOf, sayQuantity, type Odds, type Quantity } from './outcomes.ts';
import { headlineChance } from './pin.ts';

/** A range of more steps than this is drawn in fives, which shows its shape as well. */
const MOST_STEPS = 64;
const COARSE_STEP = 5;

/** The headline chance as one input runs through its range. */
export function curve(calculator: Calculator, values: Values, key: string): ChartBlock {
  const field = calculator.fields[key] as IntegerField;
  const all = range(field.min, field.max, field.step);
  const steps = all.filter((step) => all.length <= MOST_STEPS || step % COARSE_STEP === 0 || step === values[key]);
  const name = headlineOf(calculator.odds(values))?.name ?? '';
  const chances = steps.map((step) => headlineChance(calculator, { ...values, [key]: step }));
  return {
    kind: 'chart',
    title: `${name} as ${field.label} varies`,
    axis: field.label,
    steps: steps.map((step) => sayValue(field, step)),
    layers: [{ look: { name, tone: 'success' }, chances }],
    current: steps.findIndex((step) => step === values[key]),
  };
}

/** The names of the results that either has, by key, in the order that each would give its own. */
function namesInOrder(both: readonly Odds[]): Map<string, string> {
  const outcomes = Object.keys(both[0]?.groups ?? {}).flatMap((name) =>
    both.flatMap(({ groups }) => groups[name]?.outcomes ?? []).sort((a, b) => (a.rank ?? 0) - (b.rank ?? 0)),
  );
  return new Map([
    ...outcomes.map(({ key, look }) => [key, look.name] as const),
    ...both.flatMap(({ others }) => others).map(({ key, name }) => [key, name] as const),
  ]);
}

/** Two set-ups: the inputs that differ, then every result that either can give. */
export function sideBySide(calculator: Calculator, pinned: Values, now: Values): Table {
  const inputs = Object.entries<Field>(inputsOf(calculator))
    .map(([key, field]) => [field.label, ...[pinned, now].map((values) => sayValue(field, values[key] ?? ''))])
    .filter(([, then, present]) => then !== present);
  const both = [calculator.odds(pinned), calculator.odds(now)];
  const tables = both.map((odds): Record<string, Quantity> => byKey(odds));
  const results = [...namesInOrder(both)].flatMap(([key, name]): Cell[][] => {
    const values = tables.map((table) => table[key] ?? NEVER);
    if (values.every((value) => typeof value === 'object' && value.isZero())) return [];
    return [[name, ...values.map((value) => (typeof value === 'object' ? { chance: value } : sayQuantity(value)))]];
  });
  return { caption: 'Side by side', head: ['Set-up', 'Pinned', 'Now'], rows: [...inputs, ...results] };
}

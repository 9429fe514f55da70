import fc from 'fast-check';
import { linkFieldsOf, type Calculator } from '~/calculator/calculator.ts';
import { mapValues, type Field, type Fields, type IntegerField, type TextField } from '~/calculator/inputs/fields.ts';
import type { Value, Values } from '~/calculator/inputs/fields.ts';

export const SEED = 1997;

export function integerIn({ min, max, step }: IntegerField): fc.Arbitrary<number> {
  return fc.integer({ min: 0, max: (max - min) / step }).map((steps) => min + steps * step);
}

function textIn({ limit }: TextField): fc.Arbitrary<string> {
  const unit = fc.constantFrom(...'aZ é🦉\n&=+%#?*_.<>"\'\\');
  return fc.string({ unit, maxLength: limit }).map((text) => text.trim());
}

function valueIn(field: Field): fc.Arbitrary<Value> {
  switch (field.kind) {
    case 'integer':
      return integerIn(field);
    case 'choice':
      return fc.constantFrom(...Object.keys(field.options));
    case 'toggle':
      return fc.boolean();
    case 'text':
      return textIn(field);
    case 'list':
      return fc.array(integerIn(field.item), { maxLength: field.limit });
    case 'roster': {
      const member = fc.record({ name: textIn(field.name), score: integerIn(field.score) });
      return fc.array(member, { minLength: 1, maxLength: field.limit, size: 'max' });
    }
  }
}

/** Good values. Some are left at their defaults, or most set-ups would be hopeless or certain. */
export function valuesOf(fields: Fields): fc.Arbitrary<Values> {
  return fc.record(mapValues(fields, (field) => fc.oneof(valueIn(field), valueIn(field), fc.constant(field.default))));
}

/** Where values cannot be true together, the series goes back to its start, and then any field that is still named. */
export function possible(calculator: Calculator, values: Values): Values {
  if (!calculator.conflicts?.(values)) return values;
  const fields = linkFieldsOf(calculator);
  const restarted = mapValues(fields, (field, key) => (field.progress ? field.default : values[key]));
  const named = calculator.conflicts(restarted) || {};
  return mapValues(fields, (field, key) => (key in named ? field.default : restarted[key]));
}

/** Good values for all of a calculator's link. */
export function setUpsOf(calculator: Calculator): fc.Arbitrary<Values> {
  return valuesOf(linkFieldsOf(calculator)).map((values) => possible(calculator, values));
}

/** The least and the most that a field takes, or each of its choices. */
export function endsOf(field: Field): Value[] {
  switch (field.kind) {
    case 'integer':
      return [field.min, field.max];
    case 'choice':
      return Object.keys(field.options);
    case 'toggle':
      return [false, true];
    case 'text':
      return ['', '🦉'.repeat(field.limit)];
    case 'list':
      return [[], Array<number>(field.limit).fill(field.item.max)];
    case 'roster':
      return [
        [{ name: '', score: field.score.min }],
        Array.from({ length: field.limit }, () => ({ name: '🦉'.repeat(field.name.limit), score: field.score.max })),
      ];
  }
}

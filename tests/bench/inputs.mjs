import fc from 'fast-check';

const CASES = 300;

/** A field's values: anywhere in its range, or with `ends`, only at the two ends and at full length. */
function valuesOf(field, ends) {
  const length = (least) => ({ minLength: ends ? field.limit : least, maxLength: field.limit, size: 'max' });
  switch (field.kind) {
    case 'integer':
      if (ends) return fc.constantFrom(field.min, field.max);
      return fc.nat((field.max - field.min) / field.step).map((steps) => field.min + steps * field.step);
    case 'choice':
      return fc.constantFrom(...Object.keys(field.options));
    case 'toggle':
      return fc.boolean();
    case 'list':
      return fc.array(valuesOf(field.item, ends), length(0));
    case 'roster':
      return fc.array(fc.record({ name: fc.constant(''), score: valuesOf(field.score, ends) }), length(1));
    default:
      return fc.constant(field.default);
  }
}

/** The same inputs on every run. The dearest are often mixed, such as the most rolls at a middling score. */
export function inputsFor(fields) {
  const kinds = [
    (field) => valuesOf(field, true),
    (field) => valuesOf(field, false),
    (field) => fc.oneof(valuesOf(field, true), valuesOf(field, false)),
  ];
  return kinds.flatMap((kind) => {
    const record = Object.fromEntries(
      Object.entries(fields).map(([key, field]) => [key, field.progress ? fc.constant(field.default) : kind(field)]),
    );
    return fc.sample(fc.record(record), { seed: 1, numRuns: CASES, unbiased: true });
  });
}

/** Names the inputs that differ from the defaults. */
export function described(fields, inputs) {
  const text = (value) => `${Array.isArray(value) ? value.map((item) => item.score ?? item) : value}`;
  const changed = Object.entries(inputs).filter(([key, value]) => text(value) !== text(fields[key].default));
  return changed.map(([key, value]) => `${key}=${text(value)}`).join(' ') || 'the defaults';
}

import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { linkFieldsOf, type Calculator } from '~/calculator/calculator.ts';
import { checkDraft } from '~/calculator/inputs/draft.ts';
import type { Field, Value } from '~/calculator/inputs/fields.ts';
import { readLink, writeLink } from '~/calculator/inputs/link.ts';
import { readTableRulings } from '~/calculator/inputs/table-rulings.ts';
import { byKey } from '~/calculator/odds/outcomes.ts';
import { readThrow } from '~/calculator/rolls/throws.ts';
import { d, type Die } from '~/dice/die.ts';
import { RULINGS } from '~/games/d20/rulings.ts';
import { calculators } from '../calculators.ts';
import { SEED } from './arbitraries.ts';
import { BAD, debris, meantLink, numeral, scrambledLink } from './spellings.ts';

// For a long run: FUZZ_RUNS=100000 FUZZ_SEED=7 npx vitest run fuzz
const settings = { numRuns: Number(process.env.FUZZ_RUNS ?? 400), seed: Number(process.env.FUZZ_SEED ?? SEED) };
const timeout = 60_000 + settings.numRuns * 10;
const counts = new Map<string, number>();
const tally = (what: string): void => void counts.set(what, (counts.get(what) ?? 0) + 1);
afterAll(() => {
  if (process.env.FUZZ_RUNS) console.table(Object.fromEntries(counts));
});

function withCalculator<T>(make: (calculator: Calculator) => fc.Arbitrary<T>): fc.Arbitrary<readonly [Calculator, T]> {
  return fc.oneof(...Object.values(calculators).map((each) => make(each).map((made) => [each, made] as const)));
}

function isGood(field: Field, value: Value): boolean {
  switch (field.kind) {
    case 'integer':
      return Number.isInteger((Number(value) - field.min) / field.step) && +value >= field.min && +value <= field.max;
    case 'choice':
      return Object.keys(field.options).includes(value as string);
    case 'toggle':
      return typeof value === 'boolean';
    case 'text':
      return [...(value as string)].length <= field.limit && (value as string).isWellFormed();
    case 'list':
      return (value as number[]).length <= field.limit && (value as number[]).every((item) => isGood(field.item, item));
    case 'roster': {
      const members = value as typeof field.default;
      const good = members.every(({ name, score }) => isGood(field.name, name) && isGood(field.score, score));
      return good && members.length >= 1 && members.length <= field.limit;
    }
  }
}

test('a link gives the values that its writer meant, and names exactly the bad ones', { timeout }, () => {
  const links = withCalculator((calculator) => meantLink(linkFieldsOf(calculator)));
  const holds = fc.property(links, ([calculator, { query, meant }]) => {
    const fields = linkFieldsOf(calculator);
    const { values, problems } = checkDraft(fields, readLink(fields, query).draft);
    const got = Object.keys(fields).map((key) => [key, key in problems ? BAD : values[key]]);
    expect(Object.fromEntries(got)).toEqual(meant);
    tally(Object.keys(problems).length > 0 ? 'written links with a bad value' : 'written links that are good');
  });
  fc.assert(holds, settings);
});

test('a scrambled link gives values in range or a message that names the field', { timeout }, () => {
  const links = withCalculator((calculator) => scrambledLink(linkFieldsOf(calculator)));
  const holds = fc.property(links, ([calculator, query]) => {
    const fields = linkFieldsOf(calculator);
    const { draft, refusal } = readLink(fields, query);
    const { values, problems } = checkDraft(fields, draft);
    expect(refusal !== undefined).toBe(query.length > 32_000);
    for (const [key, field] of Object.entries(fields)) {
      const problem = problems[key];
      const named = problem?.startsWith(field.label) || (field.kind === 'roster' && problem?.startsWith('Member'));
      expect(problem ? named && problem.length < 200 : isGood(field, values[key] as Value), key).toBe(true);
    }
    const good = Object.keys(problems).length === 0;
    if (good) expect(checkDraft(fields, readLink(fields, writeLink(fields, draft)).draft).values).toEqual(values);
    if (good) expect(Object.values(byKey(calculator.odds(values))).join()).not.toMatch(/NaN|undefined/);
    tally(refusal ? 'scrambled links too long' : good ? 'scrambled links that are good' : 'scrambled links named bad');
  });
  fc.assert(holds, settings);
  expect(Object.keys(Object.prototype)).toEqual([]);
});

const dice = fc.constantFrom<Die>(d(6), d(10), d(20), d(6, 2), d(10, 2), { name: 'd100', count: 1, low: 0, high: 99 });

/** By listing every fall, where the parser compares with the ends of a range. */
function possibleTotal({ count, low, high }: Die, numbers: number[]): number | undefined {
  const faces = Array.from({ length: high - low + 1 }, (_, at) => low + at);
  const falls = count === 1 ? faces.map((a) => [a]) : faces.flatMap((a) => faces.map((b) => [a, b]));
  const total = (fall: number[]): number => fall.reduce((a, b) => a + b);
  // A d10's ten is printed as 0.
  const shown = (fall: number[]): string => `${fall.map((face) => (high === 10 && face === 10 ? '(0|10)' : face))}`;
  const fall = falls.find((each) => new RegExp(`^(${shown(each)}|${total(each)})$`).test(`${numbers}`));
  return fall && total(fall);
}

test('typed dice give the total that was thrown, or a message that names the die', { timeout }, () => {
  const number = fc.oneof(
    fc.integer({ min: -1, max: 7 }),
    fc.integer({ min: 0, max: 21 }),
    fc.integer({ min: 98, max: 101 }),
  );
  const written = fc.array(
    number.chain((value) => fc.tuple(fc.constant(value), numeral(value))),
    { maxLength: 3 },
  );
  const holds = fc.property(dice, written, fc.constantFrom(' ', '+', ' + ', ', '), debris, (die, parts, gap, noise) => {
    const { value, problem } = readThrow(die, parts.map(([, text]) => text).join(gap));
    expect(value).toBe(
      possibleTotal(
        die,
        parts.map(([each]) => each),
      ),
    );
    expect(problem?.includes(die.name)).toBe(value === undefined ? true : undefined);
    tally(problem ? 'typed dice refused' : 'typed dice read');

    const noisy = readThrow(die, noise);
    expect(noisy.problem?.includes(die.name) ?? possibleTotal(die, [noisy.value ?? NaN]) !== undefined).toBe(true);
  });
  fc.assert(holds, settings);
});

test('stored rulings give the readings that were meant, and only real ones however damaged', { timeout }, () => {
  const fields = Object.entries(RULINGS);
  const holds = fc.property(meantLink(RULINGS), scrambledLink(RULINGS), ({ query, meant }, scrambled) => {
    const { draft, problems } = readTableRulings(RULINGS, query);
    const chosen = fields.filter(([key, ruling]) => meant[key] !== BAD && meant[key] !== ruling.default);
    expect(draft).toEqual(Object.fromEntries(chosen.map(([key]) => [key, meant[key]])));
    const bad = fields.filter(([key]) => meant[key] === BAD);
    expect(problems).toEqual(bad.map(([, { label }]) => expect.stringContaining(label)));
    tally(problems.length > 0 ? 'stored rulings with damage' : 'stored rulings that are good');

    const real = fields.flatMap(([key, { options }]) => Object.keys(options).map((reading) => [key, reading]));
    expect(real).toEqual(expect.arrayContaining(Object.entries(readTableRulings(RULINGS, scrambled).draft)));
  });
  fc.assert(holds, settings);
});

import { existsSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { forecastOf, inputsOf, linkFieldsOf, PIN, valuesIn, type Calculator } from '~/calculator/calculator.ts';
import { draftOf } from '~/calculator/inputs/draft.ts';
import { defaultsOf, mapValues, type Value, type Values } from '~/calculator/inputs/fields.ts';
import { writeLink } from '~/calculator/inputs/link.ts';
import { commonValues } from '~/calculator/odds/common-values.ts';
import { curve, sideBySide } from '~/calculator/odds/comparisons.ts';
import { headlineOf, resultsIn } from '~/calculator/odds/outcomes.ts';
import { effectOf } from '~/calculator/odds/readings.ts';
import { makeRoll } from '~/calculator/rolls/roll.ts';
import { previewRoll } from '~/calculator/rolls/throws.ts';
import type { Die } from '~/dice/die.ts';
import { Fraction, sum } from '~/dice/fraction.ts';
import { calculators } from '../calculators.ts';
import { endsOf, possible, SEED, setUpsOf } from './arbitraries.ts';

/** Every value under a key, however deep. */
function deep(within: unknown, wanted: string): unknown[] {
  if (typeof within !== 'object' || within === null) return [];
  return Object.entries(within).flatMap(([key, value]) => (key === wanted ? (value ?? []) : deep(value, wanted)));
}

function faultsIn(shown: unknown): string[] {
  const text = JSON.stringify(shown, (_, value: unknown) => (typeof value === 'number' ? `${value}` : value));
  return text.match(/.{0,40}(NaN|undefined|Infinity|null|\[object).{0,40}/g) ?? [];
}

function rollsOf(calculator: Calculator, values: Values) {
  if (calculator.standing?.(values).over) return [];
  const falls = [({ low }: Die) => low, ({ low, high }: Die) => (low + high) >> 1, ({ high }: Die) => high];
  return falls.map((face) => makeRoll(calculator, values, (die) => face(die) * die.count));
}

/** All that a reader could unfold. */
function everythingOf(calculator: Calculator, values: Values) {
  const forecast = forecastOf(calculator, values);
  return [forecast, forecast.report.more?.() ?? [], rollsOf(calculator, values)];
}

describe.each(Object.entries(calculators))('%s', (id, calculator) => {
  const fields = linkFieldsOf(calculator);
  const defaults = defaultsOf(fields);
  const ends = [
    ...Object.entries(fields).flatMap(([key, field]) => endsOf(field).map((end) => ({ ...defaults, [key]: end }))),
    ...[0, -1].map((at) => mapValues(fields, (field) => endsOf(field).at(at) as Value)),
  ].map((values) => possible(calculator, values));
  const always = (holds: (values: Values) => void): void =>
    fc.assert(fc.property(setUpsOf(calculator), holds), {
      seed: SEED,
      numRuns: ends.length + 30,
      examples: ends.map((values) => [values]),
    });
  const throughLink = (values: Values) => valuesIn(calculator, writeLink(fields, draftOf(fields, values)));

  test('each chance lies from 0 to 1, each group sums to 1, and no two results share a key', () =>
    always((values) => {
      const odds = calculator.odds(values);
      const results = resultsIn(odds);
      for (const { value } of results) {
        if (value instanceof Fraction) expect(value.numerator >= 0n && value.numerator <= value.denominator).toBe(true);
      }
      for (const { outcomes } of Object.values(odds.groups)) {
        expect(`${sum(outcomes.map(({ chance }) => chance))}`).toBe('1/1');
      }
      expect(new Set(results.map(({ key }) => key)).size).toBe(results.length);
    }));

  test('a link gives back the values that wrote it, and always names one', () =>
    always((values) => {
      expect(writeLink(fields, draftOf(fields, values))).toMatch(/^[\w%+&=-]+$/);
      expect(throughLink(values)).toEqual(values);
    }));

  test('the report, the rolls and the rulings’ effects all read cleanly', () =>
    always((values) => {
      const effects = mapValues(calculator.rulings, (_, key) =>
        effectOf(calculator, values, calculator.odds(values), key),
      );
      expect(faultsIn([everythingOf(calculator, values), effects])).toEqual([]);
    }));

  test('its table of common values is full', () => {
    const table = commonValues(calculator);
    expect(faultsIn(table)).toEqual([]);
    expect(new Set(table.rows.map((row) => row.length))).toEqual(new Set([table.head.length]));
  });

  test('every rule that it names exists', () => {
    const named = new Set(deep(calculator.rulings, 'rule'));
    always((values) => {
      for (const rule of deep(everythingOf(calculator, values), 'rule')) named.add(rule);
    });
    const file = (rule: unknown): URL =>
      new URL(`../../content/${id.split('/')[0]}/rules/${rule}.mdx`, import.meta.url);
    expect([...named].filter((rule) => !existsSync(file(rule)))).toEqual([]);
  });

  test('whatever a button, a roll or starting again fills in is a good value', () =>
    always((values) => {
      const all = everythingOf(calculator, values);
      const changes = ['set', 'changes', 'restart'].flatMap((key) => deep(all, key)) as Values[];
      const filled = changes.map((change) => ({ ...values, ...change }));
      expect(filled.map(throughLink)).toEqual(filled);
    }));

  test('a roll can be read back as typed dice, each with a label of its own, from the inputs that it keeps', () =>
    always((values) => {
      for (const { inputs, dice, unthrown, ...verdict } of rollsOf(calculator, values)) {
        const typed = {};
        const previewed = () => previewRoll(calculator, valuesIn(calculator, inputs), typed);
        for (const [at, { total }] of dice.entries()) typed[previewed().throws[at].slot] = `${total}`;
        const preview = previewed();
        expect(preview.throws.map(({ label }) => label)).toEqual([...new Set(dice.map(({ label }) => label))]);
        expect([preview.verdict, unthrown]).toEqual([verdict, []]);
      }
    }));

  if (!calculator.curves) return;

  test('each curve passes through the present odds, and any set-up can be pinned', () => {
    for (const values of ends) {
      for (const key of calculator.curves ?? []) {
        const chart = curve(calculator, values, key);
        expect(chart.layers[0]?.chances[chart.current ?? -1]).toEqual(headlineOf(calculator.odds(values))?.value);
        expect(faultsIn(chart)).toEqual([]);
      }
      expect(writeLink(inputsOf(calculator), draftOf(fields, values)).length).toBeLessThan(PIN.limit);
      expect(faultsIn(sideBySide(calculator, defaults, values))).toEqual([]);
    }
  });
});

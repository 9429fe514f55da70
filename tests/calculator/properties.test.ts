import { existsSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { headlineOf, inputsOf, NEW_RUN, PIN, type Calculator, type Rolled } from '~/calculator/calculator.ts';
import { commonValues } from '~/calculator/odds/common-values.ts';
import { curve, sideBySide } from '~/calculator/odds/comparisons.ts';
import { draftOf } from '~/calculator/inputs/draft.ts';
import { defaultsOf, mapValues, type Value, type Values } from '~/calculator/inputs/fields.ts';
import { valuesIn, writeLink } from '~/calculator/inputs/link.ts';
import { effectOf } from '~/calculator/odds/readings.ts';
import type { Report } from '~/calculator/report/report.ts';
import { playTyped, throwAll } from '~/calculator/rolls/throws.ts';
import type { Die } from '~/dice/die.ts';
import { Fraction, sum } from '~/dice/fraction.ts';
import { calculators } from '../calculators.ts';
import { endsOf, SEED, valuesOf } from './arbitraries.ts';

/** Results that are not among the outcomes that make up a whole: totals, comparisons and one-offs. */
const ASIDE = /^(each|points-left|legal|control-kept|average|at-least-one|everyone|suggested|.+-success)$/;
/** Outcomes that make up a whole of their own, beside a calculator's main one. */
const SECOND_WHOLE = /^(turns|success|failure)-\d+$/;

/** Every value under a key, however deep. */
function deep(within: unknown, wanted: string): unknown[] {
  if (typeof within !== 'object' || within === null) return [];
  return Object.entries(within).flatMap(([key, value]) => (key === wanted ? (value ?? []) : deep(value, wanted)));
}

function faultsIn(shown: unknown): string[] {
  const text = JSON.stringify(shown, (_, value: unknown) => (typeof value === 'number' ? `${value}` : value));
  return text.match(/.{0,40}(NaN|undefined|Infinity|null|\[object).{0,40}/g) ?? [];
}

function rollsOf(calculator: Calculator, values: Values): Rolled[] {
  const falls = [({ low }: Die) => low, ({ low, high }: Die) => (low + high) >> 1, ({ high }: Die) => high];
  return falls.map((face) => calculator.roll(values, (die) => face(die) * die.count, NEW_RUN));
}

function reportOf(calculator: Calculator, values: Values): Report {
  return calculator.report(values, calculator.odds(values));
}

describe.each(Object.entries(calculators))('%s', (id, calculator) => {
  const inputs = inputsOf(calculator);
  const defaults = defaultsOf(inputs);
  const ends = [
    ...Object.entries(inputs).flatMap(([key, field]) => endsOf(field).map((end) => ({ ...defaults, [key]: end }))),
    ...[0, -1].map((at) => mapValues(inputs, (field) => endsOf(field).at(at) as Value)),
  ];
  const always = (holds: (values: Values) => void): void =>
    fc.assert(fc.property(valuesOf(inputs), holds), {
      seed: SEED,
      numRuns: ends.length + 30,
      examples: ends.map((values) => [values]),
    });

  test('each chance lies from 0 to 1, and the outcomes sum to 1', () =>
    always((values) => {
      const odds = Object.entries(calculator.odds(values));
      for (const [, result] of odds) {
        if (result instanceof Fraction)
          expect(result.numerator >= 0n && result.numerator <= result.denominator).toBe(true);
      }
      for (const second of [false, true]) {
        const whole = odds.filter(([key]) => !ASIDE.test(key) && SECOND_WHOLE.test(key) === second);
        if (whole.length > 0) expect(`${sum(whole.map(([, chance]) => chance as Fraction))}`).toBe('1/1');
      }
    }));

  test('a link gives back the values that wrote it, and always names one', () =>
    always((values) => {
      const link = writeLink(inputs, draftOf(inputs, values));
      expect(link).toMatch(/^[\w%+&=-]+$/);
      expect(valuesIn(inputs, link)).toEqual(values);
    }));

  test('the report, the rolls and the rulings’ effects all read cleanly', () =>
    always((values) => {
      const odds = calculator.odds(values);
      const rolls = rollsOf(calculator, values);
      const looks = Object.keys(odds).map((key) => calculator.look(key).name);
      const standings = rolls.map(({ gain = 0 }) => calculator.track?.(values, { rolls: 1, tally: gain }) ?? '');
      const effects = mapValues(calculator.rulings, (_, key) => effectOf(calculator, values, odds, key));
      expect(faultsIn([odds, looks, calculator.report(values, odds), rolls, standings, effects])).toEqual([]);
    }));

  test('its table of common values is full', () => {
    const table = commonValues(calculator);
    expect(faultsIn(table)).toEqual([]);
    expect(new Set(table.rows.map((row) => row.length))).toEqual(new Set([table.head.length]));
  });

  test('every result that can happen is shown exactly once', () =>
    always((values) => {
      const odds = calculator.odds(values);
      const report = calculator.report(values, odds);
      const headline = report.figure === undefined ? [headlineOf(calculator, values, odds)] : [];
      // A bar leaves its mark off the result that the answer carries.
      const bars = deep(report, 'results').filter((key) => key !== headline[0]);
      const shown = [...headline, ...bars, ...deep(report, 'result')] as string[];
      const possible = (key: string): boolean => `${odds[key]}` !== '0/1';
      expect(shown.filter(possible).sort()).toEqual(Object.keys(odds).filter(possible).sort());
    }));

  test('every rule that it names exists', () => {
    const named = new Set(deep(calculator.rulings, 'rule'));
    always((values) => {
      for (const rule of deep([reportOf(calculator, values), rollsOf(calculator, values)], 'rule')) named.add(rule);
    });
    const file = (rule: unknown): URL =>
      new URL(`../../content/${id.split('/')[0]}/rules/${rule}.mdx`, import.meta.url);
    expect([...named].filter((rule) => !existsSync(file(rule)))).toEqual([]);
  });

  test('whatever a button or a roll fills in is a good value', () =>
    always((values) => {
      const changes = deep([reportOf(calculator, values), rollsOf(calculator, values)], 'set') as Values[];
      const filled = changes.map((change) => ({ ...values, ...change }));
      expect(filled.map((each) => valuesIn(inputs, writeLink(inputs, draftOf(inputs, each))))).toEqual(filled);
    }));

  test('a random roll can be read back as typed dice, each with a label of its own', () =>
    always((values) => {
      const thrown = throwAll(calculator, values, NEW_RUN);
      const { throws, rolled } = playTyped(calculator, values, NEW_RUN, thrown);
      expect(throws.map(({ label }) => label)).toEqual([...thrown.keys()]);
      expect(rolled).toBeDefined();
    }));

  if (!calculator.curves) return;

  test('each curve passes through the present odds, and any set-up can be pinned', () => {
    const fields = { ...calculator.fields, ...calculator.rulings };
    for (const values of ends) {
      const odds = calculator.odds(values);
      for (const key of calculator.curves ?? []) {
        const chart = curve(calculator, values, key);
        expect(chart.series[0]?.chances[chart.current ?? -1]).toEqual(odds[headlineOf(calculator, values, odds)]);
        expect(faultsIn(chart)).toEqual([]);
      }
      expect(writeLink(fields, draftOf(fields, values)).length).toBeLessThan(PIN.limit);
      expect(faultsIn(sideBySide(calculator, defaults, values))).toEqual([]);
    }
  });
});

import { expect, test } from 'vitest';
import { inputsOf } from '~/calculator/calculator.ts';
import { valuesIn } from '~/calculator/inputs/link.ts';
import { calculators } from '../calculators.ts';
import cases from './odds-cases.json';

const possible = (results) =>
  Object.fromEntries(
    Object.entries(results)
      .map(([key, result]) => [key, `${result}`])
      .filter(([, result]) => result !== '0/1'),
  );

// The expected fractions were worked out by an independent program.
test.each(cases)('$calculator ? $query', ({ calculator: id, query, results }) => {
  const calculator = calculators[id];
  expect(possible(calculator.odds(valuesIn(inputsOf(calculator), query)))).toEqual(possible(results));
});

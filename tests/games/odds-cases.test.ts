import { expect, test } from 'vitest';
import cases from './odds-cases.json';
import { open } from './play.ts';

const possible = (results) =>
  Object.fromEntries(
    Object.entries(results)
      .map(([key, result]) => [key, `${result}`])
      .filter(([, result]) => result !== '0/1'),
  );

// The expected fractions were worked out by an independent program.
test.each(cases)('$calculator ? $query', ({ calculator: id, query, results }) => {
  expect(possible(open(`${id}?${query}`).odds)).toEqual(possible(results));
});

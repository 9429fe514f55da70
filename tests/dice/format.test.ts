import { expect, test } from 'vitest';
import { count, figure, listed, percent, signed, span, wholePercent } from '~/dice/format.ts';
import { Fraction } from '~/dice/fraction.ts';

test.each([
  [0, 1, '0%'],
  [1, 10_001, '<0.01%'],
  [1, 10_000, '0.01%'],
  [1, 800, '0.13%'],
  [1, 8, '12.5%'],
  [1, 3, '33.33%'],
  [2, 3, '66.67%'],
  [9_999, 10_000, '99.99%'],
  [10_000, 10_001, '>99.99%'],
  [1, 1, '100%'],
])('%i in %i is %s', (top, bottom, text) => {
  expect(percent(new Fraction(top, bottom))).toBe(text);
});

test.each([
  [0, 1, '0%'],
  [1, 10_001, '<0.01%'],
  [1, 2_500, '0.04%'],
  [1, 400, '0.3%'],
  [1, 200, '1%'],
  [1, 8, '13%'],
  [7, 12, '58%'],
  [198, 200, '99%'],
  [199, 200, '99.5%'],
  [2_499, 2_500, '99.96%'],
  [10_000, 10_001, '>99.99%'],
  [1, 1, '100%'],
])('%i in %i is about %s', (top, bottom, text) => {
  expect(wholePercent(new Fraction(top, bottom))).toBe(text);
});

test('numbers take a true minus, and modifiers a sign', () => {
  expect([figure(-4), figure(4), figure(-0), signed(-4), signed(0), signed(2)].join(' ')).toBe('−4 4 0 −4 +0 +2');
});

test('counts, spans and lists read as English', () => {
  expect([count(0, 'turn'), count(1, 'turn'), span(2, 4), span(1, 1)]).toEqual(['0 turns', '1 turn', '2–4', '1']);
  expect([listed(['a'], 'or'), listed(['a', 'b', 'c'], 'and')]).toEqual(['a', 'a, b and c']);
});

import { expect, test } from 'vitest';
import { sideBySide } from '~/calculator/odds/comparisons.ts';
import { describeDifference } from '~/calculator/odds/pin.ts';
import { open } from '../games/play.ts';

test.each([
  ['wand=borrowed', '20 points below the pinned 65%'],
  ['dc=14', '5 points above the pinned 65%'],
  ['modifier=8&dc=16', 'The same as the pinned 65%'],
])('beside the default spell, %s is %s', (query, difference) => {
  const { calculator, values } = open(`d20/spell?${query}`);
  expect(describeDifference(calculator, open('d20/spell').values, values)).toBe(difference);
});

test('rows stay in order where each set-up has degrees that the other lacks', () => {
  const { calculator, values } = open('d100/check?rating=55');
  const { rows } = sideBySide(calculator, open('d100/check?rating=25').values, values);
  const degrees = (side: string, all: number[]) => all.map((n) => `${n} degree${n === 1 ? '' : 's'} of ${side}`);
  expect(rows.map(([name]) => name)).toEqual([
    ...['Rating', 'Success', 'Failure'],
    ...degrees('success', [5, 4, 3, 2, 1]),
    'Plain failure',
    ...degrees('failure', [1, 2, 3, 4, 5, 6, 7]),
  ]);
});

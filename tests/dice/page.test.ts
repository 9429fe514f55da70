import { expect, test } from 'vitest';
import { anyDice } from '../../src/any-dice/calculator.ts';
import { survey } from '../../src/any-dice/work/survey.ts';
import { previewRoll } from '../../src/calculator/rolls/throws.ts';

/** The verdict once each box that appears has had the next of these typed in it. */
function threw(roll: string, ...entries: string[]) {
  const typed: Record<string, string> = {};
  const preview = () => previewRoll(anyDice(survey), { roll }, typed);
  entries.forEach((entry, at) => (typed[preview().throws[at].slot] = entry));
  return preview().verdict;
}

test.each([
  ['d6rr1', ['1', '1', '4'], '4'],
  ['d%', ['00'], '100'],
  ['4dF', ['+', '-', '−', '0'], '-1'],
  ['d6', ['+'], undefined],
  ['d6', ['00'], undefined],
])('%s thrown as %j is %s', (roll, entries, total) => expect(threw(roll, ...entries)?.outcome).toBe(total));

test.each([
  ['2d6+3', ['2', '4'], '2d6: 2, 4. 6 + 3 = 9.'],
  ['(d6+2)/2', ['5'], 'd6: 5. (5 + 2) ÷ 2 = 3, rounding down.'],
  ['10-(d4-1)*2', ['3'], 'd4: 3. 10 − (3 − 1) × 2 = 6.'],
  ['d20 vs d20+1', ['7', '9'], 'd20: 7. d20: 9. 9 + 1 = 10.'],
  ['2d6', ['2', '4'], '2d6: 2, 4.'],
])('%s shows its arithmetic', (roll, entries, why) => {
  expect(`${threw(roll, ...entries)?.why}`.replace(/\s/g, ' ').trim()).toBe(why);
});

test('a blank box keeps its letter', () => {
  expect(survey('\nd6\n\nd4').findings?.answer).toBe('B beats D');
  expect(survey('d6\n\nd').problem).toMatch(/^Roll C: /);
});

test.each([
  ['3d', true],
  ['3d6 +', true],
  ['4d6 dr', true],
  ['4d6 drop low', true],
  ['4d6r1+2', false],
  ['99999d6', false],
])('that “%s” may be half typed is %s', (roll, unfinished) => expect(survey(roll).unfinished).toBe(unfinished));

test.each([
  ['d1000 >= 996', 5],
  ['d1000 > 995', 5],
  ['d1000 <= 13', 13],
  ['d1000 < 14', 13],
])('the bands that pass %s hold all %i of its totals', (roll, totals) => {
  const [{ levels, paths }] = survey(roll).findings.chart.plots;
  const heights = Array.from(paths[0].path.matchAll(/v-([\d.]+)/g), ([, height]) => Number(height));
  const percentage = (heights.reduce((sum, next) => sum + next, 0) * parseFloat(levels[0])) / 100;
  expect(percentage).toBeCloseTo(totals / 10);
});

import { describe, expect, test } from 'vitest';
import { d5 } from '~/games/d100/rules/dice.ts';
import { check } from '~/games/d100/rules/check.ts';
import { DEFAULT_RULINGS, type Rulings } from '~/games/d100/rulings.ts';
import { open } from '../play.ts';

function read(roll: number, score: number, rulings: Partial<Rulings> = {}): string {
  const { success, degrees } = check(roll, score, { ...DEFAULT_RULINGS, ...rulings });
  return `${success ? 'success' : 'failure'} ${degrees}`;
}

describe('dice', () => {
  test('a d5 is half a d10, rounded up', () => {
    expect([1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map(d5)).toEqual([1, 1, 2, 2, 3, 3, 4, 4, 5, 5]);
    expect(open('d100/dice?die=d5').odds).toEqual({ each: '1/5' });
  });

  test('a d100 reads 00 to 99, so a score of 42 succeeds 43 times in 100', () => {
    expect(open('d100/dice').roll(4).why).toBe('The tens die shows 0 and the units die 4.');
    expect(open('d100/check?rating=42').odds.success).toBe('43/100');
  });
});

describe('degrees of success', () => {
  test('the book’s example: 4 against 42 is three degrees', () => {
    expect(open('d100/check?rating=42').roll(4)).toMatchObject({
      look: { name: '3 degrees of success' },
      why: '04 is 38 under the rating of 42.',
      rule: 'degrees-of-success',
    });
  });

  test.each([
    [42, 1, 1],
    [33, 1, 1],
    [32, 1, 2],
    [23, 1, 2],
    [22, 2, 3],
    [4, 3, 4],
  ])('%i against 42 is worth %i, or %i counting one plus the tens', (roll, example, onePlus) => {
    expect(read(roll, 42)).toBe(`success ${example}`);
    expect(read(roll, 42, { degrees: 'one-plus' })).toBe(`success ${onePlus}`);
  });

  test('the ladder gives the chance of at least each degree', () => {
    expect(open('d100/check').report.tiles?.items.map(({ label, chance }) => `${label}: ${chance}`)).toEqual([
      '1 degree: 43/100',
      '2 degrees: 23/100',
      '3 degrees: 13/100',
      '4 degrees: 3/100',
    ]);
  });
});

describe('degrees of failure', () => {
  test('the book’s example: 77 against 25 is five degrees', () => {
    expect(read(77, 25)).toBe('failure 5');
  });

  test.each([
    [26, 0, 1],
    [34, 0, 1],
    [35, 1, 1],
    [44, 1, 1],
    [45, 2, 2],
  ])('%i against 25 costs %i, or %i where a narrow miss counts', (roll, zero, one) => {
    expect(read(roll, 25)).toBe(`failure ${zero}`);
    expect(read(roll, 25, { 'narrow-failure': 'one' })).toBe(`failure ${one}`);
  });
});

describe('automatic results', () => {
  test('00 succeeds against any score, and 01 does not', () => {
    expect([read(0, -30), read(1, -30), read(0, 42)]).toEqual(['success 1', 'failure 3', 'success 4']);
  });

  test('99 fails against any score, and 98 does not', () => {
    expect([read(99, 130), read(98, 130), read(99, 42)]).toEqual(['failure 0', 'success 3', 'failure 5']);
  });

  test.each([
    [0, 'Only 00 succeeds'],
    [1, 'You need 1 or under'],
    [97, 'You need 97 or under'],
    [98, 'Anything but 99 succeeds'],
  ])('a rating of %i is told as “%s”', (rating, answer) => {
    expect(open(`d100/check?rating=${rating}`).report.answer).toBe(answer);
  });
});

test('difficulty and teamwork change the score that degrees are counted from', () => {
  const { odds, roll } = open('d100/check?rating=42&difficulty=-15&helpers=3');
  expect(odds.success).toBe('29/50');
  expect([37, 38, 57, 58].map((die) => roll(die).outcome)).toEqual([
    'success-2',
    'success-1',
    'success-1',
    'failure-0',
  ]);
});

test.each([
  // Two at 43%: 1 − 0.57² is 67.51%. Six at 11%: 1 − 0.89⁶ is 50.3%, against a leader at 60.
  ['', '+1 would make it 44%. A group of 2 like this does better each trying alone (68%) than helping (53%).'],
  [
    'rating=10&helpers=5',
    '+1 would make it 62%. A group of 6 like this does better helping (61%) than each trying alone (50%).',
  ],
  [
    'rating=99',
    '+1 would change nothing. A group of 2 like this does better each trying alone (99.99%) than helping (99%).',
  ],
])('“%s” advises: %s', (query, advice) => {
  expect(open(`d100/check?${query}`).report.advice).toBe(advice);
});

test('the picture says which rolls give which degrees', () => {
  const [{ faces }] = open('d100/check?rating=25').report.pictures;
  expect(faces.slice(0, 4).map(({ label, look }) => `${label} ${look.mark}`)).toEqual([
    '00–05 S2',
    '06–25 S1',
    '26–34 F',
    '35–44 F1',
  ]);
});

import { describe, expect, test } from 'vitest';
import { open } from '../play.ts';

describe('opposed checks, +3 against +6', () => {
  test.each([
    [[14, 10], 'first', 'The higher total wins.'],
    [[13, 10], 'second', 'The totals tie, so the higher modifier wins.'],
    [[5, 1], 'first', 'The higher total wins.'],
    [[20, 13, 19], 'first', 'The higher total wins.'],
    [[20, 11, 19], 'second', 'The higher total wins.'],
  ])('%j goes to the %s', (dice, outcome, follows) => {
    expect(open('d20/opposed').roll(...dice)).toMatchObject({ outcome, follows });
  });

  test('equal totals and modifiers roll again, so equals win half the time', () => {
    const { roll, odds } = open('d20/opposed?first=6');
    expect([roll(9, 9).outcome, odds.first]).toEqual(['reroll', '1/2']);
  });

  test('a natural 1 is only a low total', () => {
    expect(open('d20/opposed?first=30').roll(1, 19).outcome).toBe('first');
  });
});

describe('dueling, +3 against +6 at DC 15', () => {
  test.each([
    ['', [15, 12], 'deflected'],
    ['', [15, 15], 'both'],
    ['', [9, 6], 'deflected'],
    ['', [8, 5], 'neither'],
    ['', [9, 5], 'first-only'],
    ['', [8, 6], 'second-only'],
    ['duel-tie=dice', [15, 15], 'deflected'],
    ['duel-tie=dice', [15, 12], 'both'],
    ['first=15', [20, 1, 20, 19], 'deflected'],
  ])('with “%s”, %j gives %s', (query, dice, outcome) => {
    expect(open(`d20/duel?${query}`).roll(...dice).outcome).toBe(outcome);
  });

  test('a deflection scatters on a d8, which is said to be our choice', () => {
    expect(open('d20/duel').roll(15, 12, 3).follows).toMatch(/goes east.*The text names no die/);
    expect(open('d20/duel').roll(15, 12).follows).toContain('Roll the scatter');
  });
});

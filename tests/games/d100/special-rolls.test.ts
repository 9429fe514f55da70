import { describe, expect, test } from 'vitest';
import { open } from '../play.ts';

describe('opposed rolls, 42 against 35', () => {
  test.each([
    [42, 36, 'aggressor', 'Only one side succeeded'],
    [43, 35, 'defender', 'Only one side succeeded'],
    [22, 16, 'aggressor', 'more degrees wins'],
    [23, 15, 'defender', 'more degrees wins'],
    [29, 30, 'aggressor', 'the lower roll wins'],
    [31, 30, 'defender', 'the lower roll wins'],
    [30, 30, 'defender', 'Degrees and rolls are equal'],
    [2, 0, 'aggressor', 'more degrees wins'],
  ])('%i and %i goes to the %s: %s', (attack, defence, outcome, reason) => {
    expect(open('d100/opposed').roll(attack, defence)).toMatchObject({
      outcome,
      follows: expect.stringContaining(reason),
    });
  });

  test.each([
    ['nobody', 51, 45, 'nobody'],
    ['reroll', 51, 45, 'reroll'],
    ['defender', 51, 45, 'defender'],
    ['closer', 51, 45, 'aggressor'],
    ['closer', 52, 45, 'defender'],
    ['closer', 52, 53, 'aggressor'],
    ['closer', 53, 53, 'defender'],
  ])('where both fail and the ruling is %s, %i and %i gives %s', (reading, attack, defence, outcome) => {
    expect(open(`d100/opposed?both-fail=${reading}`).roll(attack, defence).outcome).toBe(outcome);
  });

  test('both fail 57 × 64 times in 10,000, which is in view under every ruling', () => {
    expect(open('d100/opposed').odds.nobody).toBe('228/625');
    expect(open('d100/opposed?both-fail=closer').report.advice).toContain('Both fail 36%');
  });
});

describe('extended rolls', () => {
  test('one degree in two rolls needs only one success: 1 − 0.57²', () => {
    expect(open('d100/extended?need=1&rolls=2').odds.finished).toBe('6751/10000');
  });

  test('eight degrees in two rolls at 42 needs 02 or under twice, and nine cannot be had', () => {
    expect(open('d100/extended?need=8&rolls=2').odds.finished).toBe('9/10000');
    expect(open('d100/extended?need=9&rolls=2').odds.finished).toBe('0/1');
  });

  test('it is labelled as a house rule', () => {
    expect(open('d100/extended').report.warnings?.[0]?.title).toBe('House rule');
  });

  test('the tally adds degrees, loses nothing to a failure, and ends at the goal or the last roll', () => {
    const { series } = open('d100/extended?need=5&rolls=3');
    expect(series([4], [90])).toMatchObject({
      status: '3 of 5 degrees after 2 rolls. Chance to finish from here: 23%.',
      headline: 'Done within 1 more roll: 23/100',
      over: false,
    });
    expect(series([4], [90], [22])).toMatchObject({ status: expect.stringMatching(/^Finished/), over: true });
    expect(series([4], [90], [23])).toMatchObject({ status: expect.stringMatching(/^Out of time/), over: true });
  });
});

test.each([
  ['gathered=3', '0 rolls cannot gather 3 degrees'],
  // At the highest rating, 00 is 25 tens under, and one reading adds 1.
  ['made=1&gathered=27', '1 roll cannot gather 27 degrees'],
  ['made=6', 'cannot be fewer than the 6 already made'],
])('an extended roll’s link with %s cannot be true', (query, problem) => {
  expect(() => open(`d100/extended?${query}`)).toThrow(problem);
});

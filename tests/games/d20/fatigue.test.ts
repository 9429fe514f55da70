import { describe, expect, test } from 'vitest';
import { open } from '../play.ts';

describe('fatigue', () => {
  test('two casts with three miscast faces each: 17² fresh, 2 × 3 × 17 winded, 3² fatigued, in 400', () => {
    expect(open('d20/fatigue?casts=2').odds).toMatchObject({ none: '289/400', winded: '51/200', fatigued: '9/400' });
  });

  test('the penalty applies from the next cast, and can end an automatic success or widen the miscasts', () => {
    // At +12 only a 2 miscasts. Winded, a 2 or a 3 does.
    expect(open('d20/fatigue?casts=2&modifier=12').odds.fatigued).toBe('1/200');
    expect(open('d20/fatigue?casts=50&modifier=15').odds.none).toBe('1/1');
    expect(open('d20/fatigue?casts=1&modifier=15&fatigue=winded&tiring=critical-too').odds.fatigued).toBe('1/20');
  });

  test.each([
    ['', 2, 1],
    ['', 1, undefined],
    ['tiring=critical-too', 1, 1],
    ['wand=none', 4, 1],
    ['wand=none', 5, undefined],
    ['wand=none&tiring=critical-too', 5, 1],
  ])('with “%s”, a %i tires by %s', (query, die, steps) => {
    expect(open(`d20/fatigue?${query}`).roll(die).changes?.tired).toBe(steps);
  });

  test('with no wand nothing is called a miscast, but the same three faces tire', () => {
    expect(open('d20/fatigue?wand=none').series([19]).status).toContain('tires 15% of the time');
  });

  test.each([
    // At 15% a cast, three or more tire 48.0% of the time in 17 casts and 52.0% in 18. One does 47.8% in 4 and 55.6% in 5.
    ['', 'More likely than not to be exhausted after 18 casts.'],
    ['fatigue=exhausted', 'More likely than not to be unconscious after 5 casts.'],
    ['modifier=15', 'This spell can never leave the caster exhausted.'],
  ])('“%s” advises: %s', (query, advice) => {
    expect(open(`d20/fatigue?${query}`).report.advice).toBe(advice);
  });

  test('in the tracker a miscast changes the next cast, and the fourth ends the run', () => {
    const { series } = open('d20/fatigue');
    expect(series([8]).last?.outcome).toBe('success');
    expect(series([2], [8]).last?.outcome).toBe('partial-1');
    expect(series([2]).status).toBe('Winded (−1) after 1 cast. The next tires 15% of the time.');
    expect(series([2]).headline).toBe('Winded. You need 9 or more: 3/5');
    expect(series([2], [2], [2]).over).toBe(false);
    expect(series([2], [2], [2], [2])).toMatchObject({ status: 'Unconscious after 4 casts.', over: true });
  });
});

describe('recovery', () => {
  test('a check of 10 removes a step, and one of 9 does not, with no criticals', () => {
    expect([8, 7].map((die) => open('d20/recovery?constitution=2').roll(die).changes?.recovered)).toEqual([1, 0]);
    expect(open('d20/recovery?constitution=9').roll(1).changes?.recovered).toBe(1);
  });

  test('two steps take two checks at 11 in 20', () => {
    expect(open('d20/recovery').odds).toMatchObject({
      'minutes-10': '0/1',
      'minutes-20': '121/400',
      'minutes-30': '1089/4000',
    });
  });

  test('the odds are those of the rest that is left', () => {
    expect(open('d20/recovery').series([1], [10])).toMatchObject({
      headline: 'Clear within 10 more minutes: 11/20',
      odds: { 'minutes-20': '0/1', 'minutes-30': '11/20', 'minutes-40': '99/400' },
    });
  });

  test('a full hour removes it all, with no check', () => {
    const { series } = open('d20/recovery?fatigue=exhausted');
    expect(series([1], [1], [1], [1], [1])).toMatchObject({ status: 'Exhausted after 50 minutes.', over: false });
    expect(series([1], [1], [1], [1], [1], [])).toMatchObject({ status: 'Clear after 60 minutes.', over: true });
  });
});

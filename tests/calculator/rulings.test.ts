import { describe, expect, test } from 'vitest';
import { effectOf, type RulingEffect } from '~/calculator/odds/readings.ts';
import { readTableRulings } from '~/calculator/inputs/table-rulings.ts';
import { RULINGS } from '~/games/d20/rulings.ts';
import { open } from '../games/play.ts';

function effect(link: string, key: string): RulingEffect | undefined {
  const { calculator, values } = open(link);
  return effectOf(calculator, values, calculator.odds(values), key);
}

describe('a ruling beside the result', () => {
  test('shows the headline under each reading, where that differs', () => {
    expect(effect('d20/spell?modifier=15', 'automatic')).toEqual({
      caption: 'Chance of “Success”',
      readings: { always: '100%', 'except-critical': '95%' },
    });
  });

  test('shows another result where that tells more readings apart', () => {
    expect(effect('d20/spell?modifier=12', 'miscast')).toEqual({
      caption: 'Chance of “Miscast”',
      readings: { failed: '5%', always: '15%', last: '0%' },
    });
  });

  test('keeps the decimals where whole percentages would hide the difference', () => {
    const { readings } = effect('d20/opposed?first=0&second=18', 'natural-20') as RulingEffect;
    expect(new Set(Object.values(readings)).size).toBe(2);
  });

  test('has nothing to show where it changes no odds', () => {
    expect(effect('d20/spell', 'wandless')).toBeUndefined();
  });
});

describe('a table’s stored rulings', () => {
  test('are only the readings that differ from the defaults', () => {
    expect(readTableRulings(RULINGS, 'miscast=Last&automatic=always&dc=3')).toEqual({
      draft: { miscast: 'last' },
      problems: [],
    });
  });

  test('keep the good readings when one is bad, and name it', () => {
    expect(readTableRulings(RULINGS, 'miscast=never&duel-tie=dice')).toEqual({
      draft: { 'duel-tie': 'dice' },
      problems: ['When a low die miscasts takes failed, always or last, not “never”.'],
    });
  });

  test.each(['', '{"miscast":"last"}', '%%%', '__proto__=last'])('are the defaults when storage holds %j', (stored) => {
    expect(readTableRulings(RULINGS, stored).draft).toEqual({});
  });
});

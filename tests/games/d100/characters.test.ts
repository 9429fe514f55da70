import { describe, expect, test } from 'vitest';
import { chance } from '~/dice/distribution.ts';
import { rolledTotals } from '~/games/d100/rules/attributes.ts';
import { open } from '../play.ts';

describe('point buy', () => {
  test.each([
    ['', '0', 'yes', 'a legal build'],
    ['body=14', '1', 'yes', 'a legal build'],
    ['body=16', '-1', 'no', 'You have spent 1 point too many.'],
    ['body=25&agility=5', '0', 'yes', 'a legal build'],
    ['body=26&agility=5&strength=5', '9', 'no', 'Body is above 25'],
    ['body=25&agility=24&strength=5&charisma=5', '1', 'yes', 'a legal build'],
    ['body=25&agility=25&strength=5&charisma=5', '0', 'no', 'Body and Agility are at 25, and only one may be.'],
  ])('“%s” leaves %s points, and legal is %s', (query, left, legal, reason) => {
    const { odds, report } = open(`d100/character?${query}`);
    expect(odds).toEqual({ 'points-left': left, legal });
    expect(report.detail).toContain(reason);
  });
});

describe('rolling Attributes', () => {
  test('each is 2d10 + 5, and the set fills in the form', () => {
    expect(open('d100/character').roll(2, 20, 11, 12, 13, 14).changes).toEqual({
      method: 'roll',
      body: 7,
      agility: 25,
      strength: 16,
      intelligence: 17,
      willpower: 18,
      charisma: 19,
    });
  });

  test('a rolled set beats point buy’s 90 about 70.8% of the time', () => {
    expect(chance(rolledTotals(), (total) => total > 90).toNumber()).toBeCloseTo(0.708, 3);
  });

  test.each([
    [6, false],
    [7, true],
    [25, true],
    [26, false],
  ])('whether the dice can give %i is %s', (body, possible) => {
    const { odds, report } = open(`d100/character?method=roll&body=${body}`);
    expect(odds).toEqual({});
    expect(report.detail.includes('Body is outside 7 to 25')).toBe(!possible);
  });

  test('arranging swaps a roll with its neighbour', () => {
    const rows = open('d100/character?method=roll&body=7&agility=20').blocks.find((block) => block.kind === 'rows');
    expect(rows?.rows[0]?.actions.map(({ set }) => set)).toContainEqual({ body: 20, agility: 7 });
  });
});

test('the sheet names the sub-Attribute that each Attribute feeds', () => {
  expect(open('d100/character').blocks.find((block) => block.kind === 'sheet')?.lines).toEqual([
    ['Body', '15 · feeds Health'],
    ['Agility', '15 · feeds Reflexes'],
    ['Strength', '15'],
    ['Intelligence', '15 · feeds Study'],
    ['Willpower', '15 · feeds Resist Magic'],
    ['Charisma', '15'],
  ]);
});

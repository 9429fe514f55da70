import { expect, test } from 'vitest';
import { setUp, workingsOf } from '~/site/content/game-code.ts';
import { workedRoll, type Asked } from '~/site/content/worked-roll.ts';

function roll(game: string, link: string, asked: Asked): string {
  const { name, calculator, values } = setUp(game, link, 'rule.mdx:7');
  return workedRoll({ calculator, values, workings: workingsOf(game, name) }, asked, 'rule.mdx:7');
}

const SPELL = 'spell?modifier=7&dc=15';

test.each<[string, string, Asked, string]>([
  ['d20', SPELL, { dice: '3' }, 'miscast'],
  ['d20', SPELL, { dice: '3', show: 'why' }, '3 + 7 = 10, against DC 15.'],
  ['d20', SPELL, { dice: '6', show: 'short', is: 'partial-2' }, '2'],
  ['d20', SPELL, { dice: '20, 15', show: 'total' }, '32'],
  ['d20', `${SPELL}&wand=none`, { show: '+bonus' }, '−3'],
  ['d20', 'fatigue?modifier=7&dc=15', { dice: '3', show: 'fatigue' }, 'winded'],
  ['d20', 'duel?first=3&second=6', { dice: '14 12', show: 'total.second' }, '18'],
  ['d20', 'recovery?fatigue=winded&constitution=0', { show: 'clear-by.10' }, '55%'],
  ['d100', 'check?rating=42', { dice: '04' }, '3 degrees of success'],
  ['d100', 'check?rating=42&helpers=1', { dice: '40', show: 'degrees as degree/degrees' }, '1 degree'],
  ['night-haunted', 'roll?stat=1&skill=−1&modifier=2', { dice: '6', show: 'total' }, '8'],
])('%s %s with %j gives %j', (game, link, asked, shown) => {
  expect(roll(game, link, asked)).toBe(shown);
});

test.each<[Asked, RegExp]>([
  [{}, /needs another die: d20/],
  [{ show: 'total' }, /needs another die: d20/],
  [{ dice: '20' }, /needs another die: Re-roll/],
  [{ dice: '21' }, /from 1 to 20, not 21/],
  [{ dice: '3 4' }, /uses only 1 of “3 4”/],
  [{ dice: '3+4' }, /are not dice/],
  [{ dice: '3', is: 'success' }, /outcome is “miscast”, not “success”/],
  [{ dice: '3', show: 'totl' }, /“totl” is unknown. Use one of: .*total.*outcome/],
  [{ dice: '3', show: 'total + 1' }, /cannot be shown/],
])('%j stops the build', (asked, message) => {
  expect(() => roll('d20', SPELL, asked)).toThrow(new RegExp(`^rule.mdx:7: .*${message.source}`));
});

import { expect, test } from 'vitest';
import { isOnItsWay, previewRoll, readThrow, type Preview } from '~/calculator/rolls/throws.ts';
import { d } from '~/dice/die.ts';
import { D100 } from '~/games/d100/rules/dice.ts';
import { open } from '../games/play.ts';

function play(link: string, typed: Record<string, string>): Preview {
  const { calculator, values } = open(link);
  return previewRoll(calculator, values, typed);
}

const labels = ({ throws }: Preview): string[] => throws.map(({ label }) => label);

test.each(['7', ' 07 ', '3+4', '3 + 4', '3 4', '6,1'])('“%s” is a 7 on 2d6', (typed) => {
  expect(readThrow(d(6, 2), typed)).toEqual({ value: 7 });
});

test.each(['1', '13', '7+1', '0 6', '1 2 3', '3-4', '3.5', 'seven'])('“%s” is no throw of 2d6', (typed) => {
  expect(readThrow(d(6, 2), typed).problem).toBe(`A 2d6 gives a whole number from 2 to 12, not “${typed}”.`);
});

test('a d100 takes 00, and not 100', () => {
  expect([readThrow(D100, '00').value, readThrow(D100, '100').value]).toEqual([0, undefined]);
});

test('a d10 that shows 0 is 10, alone or in a pair, but no total is 0', () => {
  const read = (count: number, typed: string) => readThrow(d(10, count), typed).value;
  expect([read(1, '0'), read(2, '0 4'), read(2, '0+0'), read(2, '0')]).toEqual([10, 14, 20, undefined]);
});

test('a 7 can never become a d6’s throw, but a 1 can become a 2d6’s', () => {
  expect([isOnItsWay(d(6), '7'), isOnItsWay(d(6, 2), '1'), isOnItsWay(d(20), '0'), isOnItsWay(d(20), '21')]).toEqual([
    false,
    true,
    true,
    false,
  ]);
});

test('a natural 20 asks for its re-roll, and gives no outcome until it has one', () => {
  expect(labels(play('d20/spell', { d20: '19' }))).toEqual(['d20']);
  expect(labels(play('d20/spell', { d20: '20' }))).toEqual(['d20', 'Re-roll']);
  expect(play('d20/spell', { d20: '20' }).verdict).toBeUndefined();
  expect(play('d20/spell', { d20: '20', 'Re-roll': '1' }).verdict?.outcome).toBe('success');
});

test('the scatter die is asked for only once the beams are known to cross', () => {
  const equals = 'd20/duel?first=15&second=15';
  expect(labels(play(equals, {}))).not.toContain('Scatter d8');
  expect(labels(play(equals, { 'First’s d20': '9', 'Second’s d20': '9' }))).toContain('Scatter d8');
});

test('an optional die may be left out, but not mistyped', () => {
  expect(play('night-haunted/divination', { '2d6': '6' }).verdict?.outcome).toBe('success');
  expect(play('night-haunted/divination', { '2d6': '6', 'Study d6': '7' }).verdict).toBeUndefined();
});

import { expect, test } from 'vitest';
import { dyingWithinTwo } from '~/games/night-haunted/rules/injuries.ts';
import { open } from '../play.ts';

const injury = (query: string = '') => open(`night-haunted/injury?${query}`);

test('the first d6 gives the location, which the roll marks', () => {
  const marked = [1, 2, 3, 4, 5, 6].flatMap((die) => Object.keys(injury().roll(die, 3).changes ?? {}));
  expect(marked).toEqual(['left-leg', 'right-leg', 'left-arm', 'right-arm', 'torso', 'head']);
});

test('1 is Grievous and means Dying, 2 to 5 are Severe, and 6 is Minor', () => {
  expect([1, 2, 5, 6].map((die) => injury().roll(5, die).outcome)).toEqual(['dying', 'severe', 'severe', 'minor']);
});

test('a second Injury in one location means Dying, however slight, and one elsewhere does not', () => {
  expect(injury().series([6, 6], [6, 6]).last).toMatchObject({
    outcome: 'dying',
    why: 'A 6 is the head, which is injured already.',
  });
  expect(injury().series([6, 6], [5, 6]).last?.outcome).toBe('minor');
});

test('after an Injury, the headline is about the next', () => {
  const { headline, status } = injury().series([2, 4]);
  expect([headline, status]).toEqual(['Dying from the next Injury: 11/36', 'Injured in the right leg.']);
});

test('two Injuries are both survived 5/6 × 25/36 of the time, or 25/36 × 20/36 after an earlier one', () => {
  expect([`${dyingWithinTwo([])}`, `${dyingWithinTwo(['head'])}`]).toEqual(['91/216', '199/324']);
});

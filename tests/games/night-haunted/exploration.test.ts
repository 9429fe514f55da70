import { describe, expect, test } from 'vitest';
import { exploration, rest } from '~/games/night-haunted/index.ts';
import { isSurprise } from '~/games/night-haunted/rules/surprise.ts';
import { open } from '../play.ts';

describe('encounter-die', () => {
  const explore = (query: string = '') => open(`night-haunted/exploration?${query}`);

  test('1 is an Encounter, 2 Atmosphere, 3 Fatigue and 4 to 6 Respite', () => {
    const events = [1, 2, 3, 4, 5, 6].map((die) => explore().roll(die).outcome);
    expect(events).toEqual(['encounter', 'atmosphere', 'fatigue', 'respite', 'respite', 'respite']);
  });

  test('an encounter is more likely than not in four turns, and not in three', () => {
    expect([explore('turns=3').odds.encounter, explore('turns=4').odds.encounter]).toEqual(['91/216', '671/1296']);
    expect(explore('turns=3').report.advice).toMatch(/^One more turn would make it 52%\. Any 4 turns/);
  });

  test('once begun, the odds are for the turns still to come', () => {
    const { headline, status, odds } = explore('turns=4').series([1], [3]);
    expect(headline).toBe('An encounter within 2 more turns: 11/36');
    expect(odds).toMatchObject({ 'fatigue-0': '25/36', 'fatigue-1': '5/18', 'fatigue-2': '1/36' });
    expect(status).toBe('1 encounter and 1 Fatigue result after 2 of 4 turns.');
  });

  test('it is over after the last turn, and not before', () => {
    expect([explore('turns=2').series([1]).over, explore('turns=2').series([1], [6]).over]).toEqual([false, true]);
    expect(() => exploration.read({ turns: 30, explored: 30 }, [1])).toThrow('This series is over.');
  });

  test('progress that cannot be is refused', () => {
    expect(() => explore('turns=2&explored=3')).toThrow('cannot be fewer than the 3 already taken');
    expect(() => explore('explored=1&encounters=1&fatigues=1')).toThrow('cannot be fewer than the 2 results noted.');
  });
});

describe('resting', () => {
  const resting = (query: string = '') => open(`night-haunted/rest?${query}`);

  test.each([
    ['lost=4', '4'],
    ['lost=4&food=1', '2'],
    ['lost=5&food=1', '3'],
    ['lost=4&food=1&drink=1&warmth=1', '1'],
    ['lost=5&food=1&drink=1&warmth=1', '2'],
    ['lost=1&fatigue=6&warmth=1', '3'],
  ])('%s takes %s turns', (query, turns) => expect(resting(query).odds.turns).toBe(turns));

  test('each turn counts both down, and neither below 0', () => {
    const { values, headline } = resting('lost=5&fatigue=1&drink=1').series([4]);
    expect(values).toMatchObject({ lost: 3, fatigue: 0, rested: 1 });
    expect(headline).toBe('Rest 2 more turns undisturbed: 25/36');
  });

  test('only an Encounter disturbs it, and a Fatigue result adds none', () => {
    const { values, over, last } = resting().series([2], [3], [6]);
    expect([values.lost, values.fatigue, over]).toEqual([0, 0, true]);
    expect(last?.follows).toBe('Full Strength and no Fatigue. A Rest also ends Minor Injuries.');
  });

  test('an encounter surprises the party and ends the rest, after that turn’s recovery', () => {
    const { last, values, over, odds } = resting().series([1]);
    expect([last?.outcome, values.lost, over, odds.surprised]).toEqual(['surprised', 2, true, '1/1']);
    expect(rest.read({}, [1]).set).toEqual({ lost: 2, fatigue: 0, rested: 1, interrupted: true });
  });

  test('an edit begins a new rest once the last has ended, and not before', () => {
    const settled = (query: string) => resting(query).calculator.settle?.(resting(query).values);
    expect(settled('lost=2&rested=1')).toEqual({});
    expect(settled('lost=2&rested=1&interrupted=1')).toEqual({ rested: 0, interrupted: false });
  });

  test('a new rest keeps what was recovered', () => {
    const { calculator, values } = resting('lost=2&rested=1&interrupted=1');
    expect({ ...values, ...calculator.standing?.(values).restart }).toEqual(resting('lost=2').values);
  });

  test.each([
    ['lost=3', 'Add food, drink or warmth: 2 turns, 69% undisturbed.'],
    ['lost=3&food=1', 'Add drink or warmth: 1 turn, 83% undisturbed.'],
    ['lost=4&food=1', 'Add drink and warmth: 1 turn, 83% undisturbed.'],
    ['lost=1', 'No more comfort could shorten this rest.'],
    ['lost=2&food=1&drink=1', 'One comfort fewer would be just as quick.'],
  ])('with %s, the advice is: %s', (query, advice) => expect(resting(query).report.advice).toBe(advice));
});

test('surprise: a 2-in-6 chance comes up on a 2, and not on a 3', () => {
  expect([isSurprise(2, 2), isSurprise(3, 2)]).toEqual([true, false]);
});

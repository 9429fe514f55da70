import { expect, test } from 'vitest';
import { draftOf } from '~/calculator/inputs/draft.ts';
import { showing } from '~/dice/showing.ts';
import { SAMPLE_BUILDS } from '~/games/night-haunted/party/sample.ts';
import { open } from '../games/play.ts';
import { character, tableOf } from './table.ts';

const table = (ada = {}, bo = {}) =>
  tableOf('night-haunted', [
    character('Ada', { courage: -1, wisdom: 2, cunning: 1, charms: 1, curses: 1, divination: 0, shadow: 2, ...ada }),
    character('Bo', { courage: 1, athletics: 0, ...bo }),
  ]);

test('the sample party is legal, and its sheets are the builder’s', () => {
  for (const build of SAMPLE_BUILDS)
    expect(open(`night-haunted/character?${build}`).odds).toMatchObject({ legal: 'yes', 'points-left': '0' });
  const party = tableOf('night-haunted');
  // Gryffindor gives Courage, and Haggríde 3 Strength, Advanced Creatures, and Basic Herbology and Fighting.
  expect(party.sheet('Corm')).toMatchObject({
    courage: 2,
    strength: 9,
    'strength-now': 9,
    creatures: 1,
    herbology: 0,
    fighting: 1,
    charms: -1,
  });
  expect(party.open('character').tap('Corm').values()).toMatchObject({
    clan: 'haggride',
    courage: 1,
    'raise-fighting': true,
  });
});

test('a Skill brings its default Stat or another, and Curses bring Shadow', () => {
  const roll = table().open('roll').set({ modifier: '-2' }).tap('Ada');
  expect(roll.pick('Charms').values()).toMatchObject({ stat: 2, skill: 1, shadow: 0 });
  expect(roll.pick('Charms', 'courage').values()).toMatchObject({ stat: -1, skill: 1 });
  expect(roll.pick('Curses').values()).toMatchObject({ stat: 1, skill: 1, shadow: 2, modifier: -2 });
  expect(roll.tap('Bo').values()).toMatchObject({ stat: 0, skill: -1, shadow: 0, modifier: -2 });
});

test('a Skill whose Stat our copy lacks says so, until one is chosen', () => {
  const roll = table().open('roll').tap('Ada');
  expect(roll.pick('Stealth').sitters()[0].note).toBe('Our copy lacks Stealth’s Stat, so we took the highest.');
  expect(roll.pick('Stealth', 'cunning').sitters()[0].note).toBe('');
});

test('conditions go with their character', () => {
  const party = table({ deaf: true, befuddled: true }, { blind: true });
  expect(party.open('roll').tap('Ada').tap('Bo').values()).toMatchObject({
    deaf: false,
    befuddled: false,
    blind: true,
  });
  const divination = party.open('divination').set({ danger: 'dangerous' }).tap('Ada');
  expect(divination.forecast().report.detail).toBe('Tarot cards: 2d6 + 1 against 9, Deadly');
  expect(divination.set({ danger: 'deadly' }).checked().problems.danger).toMatch(/twice over/);
  expect(party.open('divination').tap('Bo').play().refusal).toMatch(/Luck roll/);
  expect(party.open('party').everyone().pick('Charms').play().refusal).toMatch(/Befuddled/);
  party.edit('Ada', { befuddled: '0' });
  expect(party.open('party').everyone().pick('Charms').values().members).toEqual([{ name: 'Ada', score: 2 }]);
});

test('an Unforgivable gives its caster Shadow, hit or miss, and keeping control gives none', () => {
  const party = table({ shadow: 12 });
  const curse = party.open('unforgivable').tap('Ada').set({ curse: 'imperio' }).roll(2).roll(7);
  expect([party.sheet('Ada').shadow, party.sheet('Bo').shadow]).toEqual([13, 0]);
  expect(curse.tap('Bo').values()).toMatchObject({ shadow: 0, 'more-shadow': 0, holding: false });
  expect(curse.roll(2).play().roll.saved).toBe('Saved to Bo: Shadow from 0 to 1.');
});

test('an Injury is kept with its severity, and a second in one place means Dying', () => {
  const party = table();
  const injury = party.open('injury').tap('Ada').roll(3, 4);
  expect(party.sheet('Ada')).toMatchObject({ 'left-arm': 'severe', dying: false });
  expect(injury.tap('Bo').values()['left-arm']).toBe(false);
  injury.tap('Ada').roll(3, 6);
  expect(party.sheet('Ada')).toMatchObject({ 'left-arm': 'severe', dying: true });
  injury.undo();
  expect(party.sheet('Ada')).toMatchObject({ 'left-arm': 'severe', dying: false });
});

test('a rest mends the one who takes it, and ends their Minor Injuries', () => {
  const party = table({ 'strength-now': 3, fatigue: 1, head: 'minor', torso: 'severe' }, { 'strength-now': 5 });
  const rest = party.open('rest').tap('Ada').set({ food: '1' }).roll(4);
  expect(party.sheet('Ada')).toMatchObject({ 'strength-now': 5, fatigue: 0, head: 'minor' });
  rest.roll(5);
  expect(party.sheet('Ada')).toMatchObject({ 'strength-now': 6, head: 'none', torso: 'severe' });
  expect(party.sheet('Bo')['strength-now']).toBe(5);
});

test('a party rests on one die, but for the Miserable', () => {
  const party = table({ 'strength-now': 3 }, { fatigue: 2 });
  expect(party.open('rest').everyone().roll(6).values()).toMatchObject({ lost: 2, fatigue: 1, rested: 1 });
  party.edit('Bo', { miserable: '1' });
  party.open('rest').everyone().roll(6);
  expect([party.sheet('Ada')['strength-now'], party.sheet('Bo').fatigue]).toEqual([5, 1]);
});

test('a star chart is kept with its subject, and spent by a tick or in place of their dice', () => {
  const party = table();
  const chart = party.open('star-chart').tap('Ada').tap('Bo').roll(9, 4);
  expect([party.sheet('Bo').chart, party.sheet('Ada').chart]).toEqual([[9, 4], []]);
  const [{ set, done }] = chart.forecast().report.pictures[0].rows[0].actions;
  chart.move({ kind: 'act', done, entries: draftOf(chart.calculator.fields, set) });
  expect(party.sheet('Bo').used).toBe(1);

  const roll = party.open('roll').tap('Bo').pick('Athletics');
  const [{ seat, character: bo }] = roll.sitters();
  expect(roll.rollWith(showing(seat.standIn(bo).total), true).play().roll.why).toMatch(/^4 \+ 1 = 5/);
  expect([party.sheet('Bo').used, chart.values().used]).toEqual([2, 2]);
  roll.undo();
  expect(party.sheet('Bo').used).toBe(1);
});

test('a condition ticked by hand outlasts the next Skill', () => {
  expect(table().open('roll').tap('Ada').pick('Charms').set({ befuddled: '1' }).pick('Curses').values().befuddled).toBe(
    true,
  );
});

test('Imperio is still held after another’s turn, until a roll to keep it misses', () => {
  const party = table();
  const curse = party.open('unforgivable').tap('Ada').set({ curse: 'imperio' }).roll(12).tap('Bo').tap('Ada');
  expect(curse.forecast().report.rollLabel).toBe('Keep control');
  curse.roll(2);
  expect(party.sheet('Ada')).toMatchObject({ shadow: 3, imperio: false });
});

test('a chart drawn for nobody can be given to a subject, and goes when theirs does', () => {
  const party = table();
  const chart = party.open('star-chart').tap('Ada').roll(9, 4).tap('Bo');
  const { seat, character: bo } = chart.sitters().at(-1);
  expect(seat.offer(bo, chart.values())).toEqual({ label: 'Give this chart to Bo', set: { chart: [9, 4], used: 0 } });
  party.edit('Bo', { chart: '9 4' });
  expect(chart.values().chart).toEqual([9, 4]);
  party.edit('Bo', { chart: '' });
  expect(chart.values().chart).toEqual([]);
});

test('the builder shows no sheet for a character who was entered by hand', () => {
  const builder = table().open('character').tap('Ada');
  expect([builder.values().name, builder.sitters()[0].note]).toEqual(['', expect.stringMatching(/not their sheet/)]);
});

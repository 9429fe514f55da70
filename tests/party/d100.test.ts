import { expect, test } from 'vitest';
import { character, tableOf } from './table.ts';

const skill = (name: string, rating: number) => ({ kind: 'skill', values: { name, rating } });
const table = () =>
  tableOf('d100', [
    character('Ada', { body: 20 }, skill('Search', 55), skill('Craft', 42)),
    character('Bo', {}, skill(' search', 30)),
    character('Cy'),
  ]);

test('a name and a Skill give its rating, and the Skill carries over to the next name', () => {
  const check = table().open('check').set({ difficulty: '-10' });
  expect(`${check.tap('Ada').pick('Search').forecast().figure}`).toBe('23/50');
  expect(check.tap('Bo').values()).toMatchObject({ rating: 30, difficulty: -10 });
  expect(check.roll(4).play().roll.who).toBe('Bo (search)');
});

test('a character who lacks the Skill does not get the last one’s rating', () => {
  expect(table().open('check').tap('Ada').pick('Search').tap('Cy').values().rating).toBe(42);
});

test('an opposed roll takes two, who can change places, and keeps a number typed for one side', () => {
  const opposed = table().open('opposed').tap('Ada').pick('Search').tap('Bo');
  expect(opposed.values()).toMatchObject({ aggressor: 55, defender: 30 });
  expect(opposed.seat(0).values()).toMatchObject({ aggressor: 30, defender: 55 });
  expect(opposed.set({ aggressor: '40' }).tap('Ada').pick('Craft').values()).toMatchObject({
    aggressor: 40,
    defender: 42,
  });
});

test('the planner takes everyone who has the Skill, and names who has not', () => {
  const planner = table().open('party').everyone().pick('search');
  expect(planner.values().members).toEqual([
    { name: 'Ada', score: 55 },
    { name: 'Bo', score: 30 },
  ]);
  expect(planner.sitters().map(({ unable }) => unable)).toEqual([undefined, undefined, 'Cy has no number for this.']);
});

test('a space typed after a member’s name neither removes their row nor doubles it', () => {
  const planner = table().open('party').tap('Ada').pick('Search');
  planner.set({ members: [{ name: 'Ada ', score: '55' }] });
  expect(planner.play().draft.members).toEqual([{ name: 'Ada ', score: '55' }]);
  expect(planner.tap('Bo').values().members).toEqual([
    { name: 'Ada', score: 55 },
    { name: 'Bo', score: 30 },
  ]);
});

test('a long job is saved at its first roll, outlasts another character’s turn, and goes with Undo', () => {
  const party = table();
  const extended = party.open('extended').tap('Ada').pick('Craft').roll(4);
  const job = () => party.party.find(({ kind }) => kind === 'job')?.entries;
  expect(job()).toMatchObject({ name: 'Craft', score: '42', made: '1', gathered: '3' });
  expect(extended.roll(80).play().roll.saved).toBe('Saved to Ada’s Craft: Rolls made from 1 to 2.');
  expect(extended.tap('Bo').values()).toMatchObject({ made: 0, gathered: 0 });
  expect(extended.undo().values()).toMatchObject({ made: 2, gathered: 3 });
  extended.undo().undo();
  expect(job()).toBeUndefined();
});

test('a sheet with a bad value gives no odds, and says whose it is', () => {
  const party = table();
  const check = party.open('check').tap('Ada').pick('Search');
  party.edit('Search', { rating: '5o' });
  expect(check.play().refusal).toMatch(/^Search needs mending.*not “5o”/);
  party.edit('Search', { rating: '50' });
  expect([check.play().refusal, check.values().rating]).toEqual([undefined, 50]);
});

test('the builder shows a character’s Attributes', () => {
  expect(table().open('character').tap('Ada').values()).toMatchObject({ name: 'Ada', body: 20, agility: 15 });
});

import { expect, test } from 'vitest';
import { open } from '../play.ts';

// At +1 against 7, 26 of the 36 falls hit. At +0, 21 do.
const core = (query: string) => open(`night-haunted/roll?${query}`);
const odds = (query: string) => Object.values(core(query).odds).join(' ');
const notes = (query: string) => core(query).report.warnings?.map(({ title, text }) => `${title}: ${text}`);

test('Deaf is −1 to every roll, and makes only a spoken spell Deadly', () => {
  expect(odds('deaf=1')).toBe('7/12 0/1 5/12');
  expect(odds('deaf=1&spoken=1')).toBe('0/1 7/12 5/12');
  expect(odds('spoken=1')).toBe('13/18 0/1 5/18');
  expect([6, 7].map((thrown) => core('deaf=1').roll(thrown).outcome)).toEqual(['failure', 'success']);
});

test.each(['befuddled', 'injured'])('%s makes a Dangerous roll Deadly, and cancels with Safe', (cause) => {
  expect(odds(`${cause}=1`)).toBe('0/1 13/18 5/18');
  expect(odds(`${cause}=1&danger=safe`)).toBe('13/18 0/1 5/18');
});

test.each(['danger=deadly&injured=1', 'befuddled=1&injured=1', 'danger=deadly&befuddled=1&blind=1'])(
  'a Deadly roll made worse fails outright, with no dice: %s',
  (query) => {
    expect(odds(query)).toBe('0/1 0/1 1/1');
    expect(core(query).roll()).toMatchObject({ outcome: 'failure', dice: [] });
  },
);

test('each cause says what it does, under either reading', () => {
  expect(notes('')).toEqual([]);
  expect(notes('injured=1')).toEqual(['Injury: Dangerous becomes Deadly.']);
  expect(notes('danger=safe&befuddled=1&injured=1')).toEqual([
    'Befuddled: Safe and Deadly cancel, leaving Dangerous.',
    'Injury: Dangerous becomes Deadly.',
  ]);
  expect(notes('befuddled=1&injured=1&deadly=once')).toEqual([
    'Befuddled: Dangerous becomes Deadly.',
    'Injury: The roll stays Deadly.',
  ]);
  expect(core('danger=deadly&injured=1&deadly=once').odds.mixed).toBe('13/18');
});

test('Blind makes it a Luck roll with the Skill added, for which no dice or odds are invented', () => {
  const blind = core('blind=1&skill=2&deaf=1&injured=1');
  expect([blind.odds, blind.report.detail]).toEqual([{}, 'Blind: Luck with Skill +2, Deaf −1, Deadly']);
  expect(blind.roll()).toMatchObject({ outcome: 'luck-roll', dice: [] });
});

import { describe, expect, test } from 'vitest';
import { describedList, type Description } from '../../src/search/describe.ts';
import { keywordsOf, mentionsAll } from '../../src/search/full-text.ts';
import { soughtBy } from '../../src/search/nearest.ts';
import { search, type Scope } from '../../src/search/rank.ts';
import { abridged, refusalOf } from '../../src/search/records.ts';
import { indexOf } from '../../src/search/word-index.ts';

function entry(game: string, id: string, title: string, more: Partial<Description> = {}): Description {
  return { kind: 'rule', game, id, title, summary: '', aliases: [], ...more };
}

const list = describedList(
  [
    { id: 'sea', name: 'Seafarers' },
    { id: 'sky', name: 'Skyships' },
  ],
  [
    entry('sea', 'armour', 'Armour', { aliases: ['captain’s coat', 'defence'] }),
    entry('sea', 'counter', 'Counter-Attack', { summary: 'Strike back at a pirate.' }),
    entry('sea', 'pirates', 'Pirates', { aliases: ['here they come'] }),
    entry('sea', 'travel', 'Travelling', { aliases: ['GM sets the pace', 'silent running'] }),
    entry('sea', 'watch', 'Standing 4 watches'),
    entry('sea', 'storms', 'Storms'),
    entry('sky', 'weather', 'Storms'),
    entry('sky', 'chart', 'Storms', { kind: 'calculator' }),
    entry('sky', '', 'Treasure tables', { kind: 'missing', aliases: ['loot'] }),
    entry('sea', 'fog', 'Navigation', { summary: 'Tack through fog, and tack again if you fail.' }),
    entry('sky', 'clouds', 'Fog'),
    entry('sky', 'lift', 'Recovering lift', { aliases: ['ice-break', 'fill the bag'] }),
    entry('sky', 'ballast', 'Lift', { aliases: ['take on ballast'] }),
    entry('sky', 'tacking', 'Sails', { summary: 'Tack to compare the winds.' }),
    entry('', 'almanac/', 'Almanac', { kind: 'page' }),
    entry('sea', '', 'Tales of the Sea', { kind: 'page', aliases: ['Seafarers'] }),
  ],
);
const index = indexOf(list);
const ids = (query: string, scope?: Scope): string[] => search(index, query, scope).map(({ id, kind }) => id || kind);

test.each([
  ['a wrong letter', 'pirites', 'pirates'],
  ['a lost letter', 'pirtes', 'pirates'],
  ['swapped letters', 'stroms', 'storms'],
  ['doubled letters', 'pirrattes', 'pirates'],
  ['an accent', 'Pírate', 'pirates'],
  ['an apostrophe', 'captains coat', 'armour'],
  ['a lost hyphen', 'counterattack', 'counter'],
  ['a joined word with an ending', 'icebreaker', 'lift'],
  ['“re” for “again”', 'retack', 'fog'],
  ['an idiom with its object inside', 'how do I get my lift back', 'lift'],
  ['a slip in an ending', 'navigaton', 'fog'],
  ['an unfinished ending', 'navigati', 'fog'],
  ['an unlikely slip beside a sound word', 'captain boat', 'armour'],
  ['one strange word', 'pirates with parrots', 'pirates'],
  ['a stray space', 'pi rates', 'pirates'],
  ['American spelling', 'armor defense', 'armour'],
  ['another ending', 'traveled', 'travel'],
  ['a related word', 'silently', 'travel'],
  ['a number word', 'stand four', 'watch'],
  ['a synonym', 'referee', 'travel'],
  ['an unfinished word', 'trav', 'travel'],
  ['a whole question', 'what happens if we meet a pirate?', 'pirates'],
  ['a game’s name', 'skyships storm', 'weather'],
  ['a request for a calculator', 'storm odds', 'chart'],
  ['what a game lacks', 'loot', 'missing'],
])('forgives %s', (_, query, id) => expect(ids(query)[0]).toBe(id));

test.each([
  '',
  '   ',
  '?!',
  'xylophone',
  'windows 4',
  'what is the',
  'how to file taxes',
  'bag of sugar lumps',
  'compass',
  '__proto__',
  'constructor',
])('“%s” finds nothing', (query) => expect(ids(query)).toEqual([]));

describe('order', () => {
  test('a title comes before a mention', () => expect(ids('pirate')[0]).toBe('pirates'));
  test('a rule comes before its calculator', () => expect(ids('storms')).toEqual(['storms', 'weather', 'chart']));
  test('the current game comes first', () => expect(ids('storms', { current: 'sky' })[0]).toBe('weather'));
  test('it does so however much better another game matches', () => {
    expect(ids('fog')).toEqual(['clouds', 'fog']);
    expect(ids('fog', { current: 'sea' })).toEqual(['fog', 'clouds']);
  });
  test('a game that is named comes before it', () => expect(ids('skyships fog', { current: 'sea' })[0]).toBe('clouds'));
  test('the site’s own pages pass any filter', () => expect(ids('almanac', { only: 'sea' })).toEqual(['almanac/']));
  test('a filter leaves one game', () => expect(ids('storms', { only: 'sea' })).toEqual(['storms']));
});

test('the full text must have every word, and not just its first letters', () => {
  expect(keywordsOf('Where is the compass?')).toEqual(['compass']);
  expect(keywordsOf('what is 12')).toEqual([]);
  expect(mentionsAll('An X in 6 chance', ['xylophone'])).toBe(false);
  expect(mentionsAll('Compass points', ['point', 'comp'])).toBe(true);
  expect(mentionsAll('Climb to the window. Your total comes to 7', ['windows', '7'])).toBe(false);
  expect(mentionsAll('A target of 7', ['target', 'seven'])).toBe(true);
});

test.each([
  ['sky/rules/strom/', { query: 'strom', current: 'sky' }],
  ['old/counter_attack.html', { query: 'counter attack' }],
  ['sky/calculators/storm/', { query: 'storm calculator', current: 'sky' }],
  ['sea/pirates/zzz/', { query: 'pirates', current: 'sea' }],
  ['sea/chapter/#p%C3%ADrates%E0%A4%', { query: 'pírates', current: 'sea' }],
  ['almanack/', { query: 'almanack' }],
  ['sea/rules/zzz/', { query: 'Seafarers', current: 'sea' }],
  ['wp-admin/', { query: '' }],
])('the dead address %s is read', (path, sought) => expect(soughtBy(index, path)).toEqual(sought));

test('the limit is 200 characters', () => {
  expect(refusalOf('a'.repeat(200))).toBeUndefined();
  expect(refusalOf('a'.repeat(201))).toContain('the limit is 200');
});

test('a long list is abridged, and keeps every title', () => {
  const long = { ...list, entries: Array.from({ length: 100 }, () => list.entries).flat() };
  expect(abridged(list)).toBe(list);
  expect(abridged(long).abridged).toBe(true);
  expect(abridged(long).entries.map(({ title }) => title)).toEqual(long.entries.map(({ title }) => title));
  expect(abridged(long).entries.at(-1)?.names).toHaveLength(1);
});

test('a name made only of filler is found whole, and other filler finds nothing', () => {
  expect(ids('Here they come!')).toEqual(['pirates']);
  expect(ids('they are here')).toEqual([]);
});

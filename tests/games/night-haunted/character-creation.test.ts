import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { valuesIn } from '~/calculator/calculator.ts';
import { enumerate } from '~/dice/distribution.ts';
import { sheetOf } from '~/games/night-haunted/builder/sheet.ts';
import { character } from '~/games/night-haunted/index.ts';
import { STAT_DIE, statsFromDice } from '~/games/night-haunted/rules/character-creation.ts';
import { SKILL_LEVELS } from '~/games/night-haunted/rules/skill-levels.ts';
import { MASTER, UNTRAINED } from '~/games/night-haunted/rules/skills.ts';
import { SEED, valuesOf } from '../../calculator/arbitraries.ts';
import { open } from '../play.ts';

const build = (query: string) => open(`night-haunted/character?${query}`);
const lines = (query: string) => Object.fromEntries(build(query).report.pictures[0].lines);

function scores(query: string): string {
  const { courage, wisdom, cunning, strength, luck, shadow } = build(query).odds;
  return [courage, wisdom, cunning, strength, luck, shadow].join(' ');
}

describe('stats', () => {
  test.each([
    ['gryffindor', '2 0 -1 6 7 0'],
    ['hufflepuff', '1 0 -1 6 8 0'],
    ['ravenclaw', '1 1 -1 6 7 0'],
    ['slytherin', '1 0 0 6 7 0'],
  ])('%s adds 1 to its score', (house, expected) => expect(scores(`house=${house}`)).toBe(expected));

  test('the three Stats must differ before bonuses, and may match after them', () => {
    expect(build('wisdom=1').odds.legal).toBe('no');
    expect(build('wisdom=1').report.detail).toBe('Not legal. The three Stats must differ.');
    expect(build('house=ravenclaw').odds).toMatchObject({ courage: '1', wisdom: '1', legal: 'yes' });
  });

  test('the highest d6 gets +1 and the lowest −1, and a tie is rolled again', () => {
    expect(statsFromDice({ courage: 2, wisdom: 6, cunning: 3 })).toEqual({ courage: -1, wisdom: 1, cunning: 0 });
    expect(statsFromDice({ courage: 2, wisdom: 6, cunning: 2 })).toBeUndefined();
  });

  test('the builder’s one d6 gives the same six orders as the book’s three, equally often', () => {
    const order = ({ courage, wisdom, cunning }) => `${courage} ${wisdom} ${cunning}`;
    const book = enumerate((dice) =>
      statsFromDice({ courage: dice(STAT_DIE), wisdom: dice(STAT_DIE), cunning: dice(STAT_DIE) }),
    ).flatMap(({ value }) => (value ? order(value) : []));
    const ours = [1, 2, 3, 4, 5, 6].map((die) => order(character.read({}, [die, 2, 1, 3]).set));
    // 6 × 5 × 4 falls have no tie, which is 20 for each order.
    expect(book.sort()).toEqual(ours.flatMap((each) => Array(20).fill(each)).sort());
  });
});

describe('clans', () => {
  test.each([
    ['gryffindor', 'granger', '2 1 -1 6 7 0', ['', 'Charms, Curses, Transfiguration', '']],
    ['gryffindor', 'mcgonagall', '2 0 -1 6 7 0', ['Transfiguration', '', 'Athletics, Charms, Courtesy']],
    ['gryffindor', 'haggride', '2 0 -1 9 7 0', ['', 'Creatures', 'Fighting, Herbology']],
    ['hufflepuff', 'sprout', '1 0 -1 6 8 0', ['Herbology', 'Charms', 'Potions, Wand-Lore']],
    ['hufflepuff', 'diggory', '2 0 -1 6 8 0', ['', 'Charms, Courtesy, Transfiguration', '']],
    ['hufflepuff', 'bones', '1 0 -1 6 8 1', ['', 'Curses, Stealth', 'Charms, Fighting, Herbology']],
    ['ravenclaw', 'ollivander', '1 1 -1 6 7 0', ['Wand-Lore', 'Creatures, Herbology', '']],
    ['ravenclaw', 'lockhart', '1 1 0 6 7 0', ['Courtesy', 'Charms', 'Athletics']],
    ['ravenclaw', 'lovegood', '1 1 -1 6 8 0', ['', 'Charms, Creatures, Devices', '']],
  ])('a %s of clan %s has its score and Skills', (house, clan, expected, skills) => {
    const query = `house=${house}&clan=${clan}`;
    expect([scores(query), build(query).odds.legal]).toEqual([expected, 'yes']);
    expect(['Expert +2', 'Advanced +1', 'Basic +0'].map((level) => lines(query)[level] ?? '')).toEqual(skills);
    expect(build(query).report.pictures[0].text).toMatch(new RegExp(`/2022/10/[a-z-]+-clan-${clan}\\.html$`));
  });

  test('a clan of another House is named, and not repaired', () => {
    const { odds, report, values } = build('house=slytherin&clan=bones');
    expect([odds.legal, values.house, values.clan]).toEqual(['no', 'slytherin', 'bones']);
    expect(report.detail).toBe('Not legal. Bones is a clan of Hufflepuff, not Slytherin.');
  });

  test('another clan is filled in by hand, and only counts while it is chosen', () => {
    const hand =
      'clan-name=Gaunt&clan-score=shadow&clan-bonus=2&clan-expert=CURSES&clan-basic=Stealth,+Potions+and+wand+lore&clan-flaw=Sneer';
    expect(scores(`house=slytherin&${hand}`)).toBe('1 0 0 6 7 2');
    expect(lines(`house=slytherin&${hand}`)).toMatchObject({
      House: 'Slytherin, clan Gaunt',
      'Expert +2': 'Curses',
      'Basic +0': 'Potions, Stealth, Wand-Lore',
      Flaw: 'Sneer',
    });
    expect(scores(`clan=granger&${hand}`)).toBe('2 1 -1 6 7 0');
  });

  test.each([
    ['clan-basic=Potoins', 'potoins'],
    ['clan-expert=Charms&clan-basic=Charms', 'charms'],
  ])('%s is named as a mistake', (query, word) => {
    expect([build(query).odds.legal, build(`clan=granger&${query}`).odds.legal]).toEqual(['no', 'yes']);
    expect(build(query).report.detail).toBe(`Not legal. “${word}” is no Skill, or is listed twice.`);
  });

  test('a bonus that takes a Stat past +2 is questioned', () => {
    expect(build('clan-name=X&clan-score=courage').report.advice).toContain('Courage runs only to +2');
    expect(build('clan-name=X&clan-score=wisdom&clan-bonus=2').report.advice).not.toContain('runs only');
  });
});

describe('skill-levels', () => {
  test('the levels end where the core roll’s Skill does', () => {
    expect([SKILL_LEVELS.untrained, SKILL_LEVELS.master]).toEqual([UNTRAINED, MASTER]);
  });

  test.each([
    ['', '20', 'yes'],
    ['raise-potions=1', '10', 'yes'],
    ['raise-potions=1&raise-stealth=1', '0', 'yes'],
    ['raise-potions=1&raise-stealth=1&raise-curses=1', '-10', 'no'],
    ['raise-charms=1', '0', 'yes'],
    ['raise-charms=1&raise-potions=1', '-10', 'no'],
  ])('a McGonagall with “%s” has %s Points left', (query, left, legal) => {
    expect(build(`clan=mcgonagall&${query}`).odds).toMatchObject({ 'points-left': left, legal });
  });

  test('Points raise a Skill by one level', () => {
    expect(lines('clan=mcgonagall&raise-charms=1')['Advanced +1']).toBe('Charms');
    expect(lines('clan=granger&raise-charms=0&raise-potions=1')['Basic +0']).toBe('Potions');
  });

  test('no price is invented above Advanced', () => {
    const { odds, report } = build('clan=granger&raise-charms=1');
    expect([odds['points-left'], odds.legal]).toEqual(['20', 'no']);
    expect(report.detail).toBe('Not legal. Our copy has no price for raising Charms above Advanced.');
  });
});

describe('a random character', () => {
  test('can be read from typed dice', () => {
    // A McGonagall's first Skill that can be raised is Basic Athletics, which takes all 20 Points.
    const { set, follows } = character.read({ name: 'Odile', 'raise-potions': true }, [6, 2, 1, 11]);
    expect(set).toMatchObject({ courage: -1, wisdom: 0, cunning: 1, clan: 'mcgonagall', sickles: 11 });
    expect(set).toMatchObject({ 'raise-athletics': true, 'raise-potions': false });
    expect([follows, set.name]).toEqual(['The Points raise Athletics.', undefined]);
  });

  test('is legal whatever it replaces, and each of the nine clans can come up', () => {
    const seen = new Set<string>();
    const draws = fc.infiniteStream(fc.noBias(fc.nat(9999)));
    const legal = (before, stream) => {
      const after = { ...before, ...character.roll(before, () => stream.next().value / 10_000).set };
      seen.add(`${after.house} ${after.clan}`);
      expect(character.odds(after)).toMatchObject({ legal: 'yes', 'points-left': 0 });
      expect(after.sickles).toBeGreaterThanOrEqual(3);
    };
    fc.assert(fc.property(valuesOf(character.fields), draws, legal), { seed: SEED, numRuns: 600 });
    expect(seen.size).toBe(9);
  });
});

test('a sheet is plain data', () => {
  const sheet = sheetOf(valuesIn(build('').calculator, 'name=Odile&clan=haggride&sickles=9'));
  expect(JSON.parse(JSON.stringify(sheet))).toEqual(sheet);
  expect(sheet).toMatchObject({ name: 'Odile', rank: 0, sickles: 9, scores: { strength: 9 } });
});

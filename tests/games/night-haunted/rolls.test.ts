import { describe, expect, test } from 'vitest';
import { open } from '../play.ts';

describe('rolls and Danger', () => {
  test.each([
    ['safe', 'success', 'mixed'],
    ['dangerous', 'success', 'failure'],
    ['deadly', 'mixed', 'failure'],
  ])('a %s hit is %s and a miss is %s, with no band of near misses', (danger, hit, miss) => {
    const { roll, odds } = open(`night-haunted/roll?stat=2&skill=1&modifier=-1&target=9&danger=${danger}`);
    expect([12, 7, 6, 2].map((thrown) => roll(thrown).outcome)).toEqual([hit, hit, miss, miss]);
    expect(odds).toMatchObject({ [hit]: '7/12', [miss]: '5/12' });
  });

  test.each([
    [2, 'Any roll will do', '1/1'],
    [3, 'You need 3 or more', '35/36'],
    [12, 'You need 12 or more', '1/36'],
    [13, 'No roll reaches the target', '0/1'],
  ])('at +0 against %i: %s', (target, answer, success) => {
    expect(open(`night-haunted/roll?stat=0&target=${target}`)).toMatchObject({ report: { answer }, odds: { success } });
  });
});

describe('Unforgivable Curses', () => {
  test('they are Safe, roll Shadow + Curses, and give Shadow on every attempt', () => {
    const { roll } = open('night-haunted/unforgivable?shadow=2');
    const follows = expect.stringContaining('Gain 1 Shadow, making 3.');
    expect([roll(6), roll(5)]).toMatchObject([
      { outcome: 'success', follows },
      { outcome: 'mixed', follows },
    ]);
  });

  test('Imperio is kept with the Shadow just gained, and no more: 15/36 × (21/36)²', () => {
    const kept = (holds: number): string | undefined =>
      open(`night-haunted/unforgivable?curse=imperio&holds=${holds}`).odds['control-kept'];
    expect([kept(0), kept(2)]).toEqual(['5/12', '245/1728']);
  });

  test('a hold is made with the Shadow that the caster has now, and adds none', () => {
    const { roll, headline, odds } = open('night-haunted/unforgivable?curse=imperio&holding=1&holds=2');
    expect([headline, odds['control-kept']]).toEqual(['You need 8 or more: 5/12', '25/144']);
    expect([roll(8).changes, roll(7).changes]).toEqual([{ holds: 1, held: 1 }, { lost: true }]);
  });

  test('a cast of Imperio raises Shadow once and leads on to the holds, and lost control stays lost', () => {
    const { series } = open('night-haunted/unforgivable?curse=imperio');
    expect(series([8])).toMatchObject({ values: { shadow: 1, holding: true }, headline: 'You need 7 or more: 7/12' });
    expect(series([8], [7]).values).toMatchObject({ shadow: 1, holds: 0 });
    expect(series([8], [6])).toMatchObject({ over: true, odds: { 'control-kept': '0/1' } });
    expect(() => series([8], [6], [12])).toThrow('Control is lost');
  });

  test('Shadow goes on growing past the end of its field', () => {
    const { series } = open('night-haunted/unforgivable?shadow=12&curses=-1&modifier=-6&target=12');
    expect(series([2], [2])).toMatchObject({
      values: { shadow: 12, 'more-shadow': 2 },
      report: { answer: 'You need 5 or more' },
    });
  });

  test('Avada Kedavra is said to land, never to kill', () => {
    const { roll, report } = open('night-haunted/unforgivable?curse=avada-kedavra');
    expect(roll(12).follows).toContain('The curse lands.');
    expect(`${roll(12).follows} ${JSON.stringify(report)}`).not.toMatch(/\b(dies|dead|death|kills?)\b/);
  });

  test('only a curse inside the castle warns of the Presence', () => {
    const titles = (inside: number): string[] | undefined =>
      open(`night-haunted/unforgivable?hogwarts=${inside}`).report.warnings?.map(({ title }) => title);
    expect([titles(0), titles(1)]).toEqual([['First, explain'], ['First, explain', 'Presence of the Dark Lord']]);
  });
});

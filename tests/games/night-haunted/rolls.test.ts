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

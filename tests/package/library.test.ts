import { describe, expect, test } from 'vitest';
import type { Fields } from '../../src/calculator/inputs/fields.ts';
import type { Tool } from '../../src/calculator/library/tool.ts';
import { check, extended, party } from '../../src/games/d100/index.ts';
import { duel, fatigue, recovery, spell } from '../../src/games/d20/index.ts';
import { starChart, unforgivable } from '../../src/games/night-haunted/index.ts';
import { calculators } from '../calculators.ts';

const modules = import.meta.glob<Record<string, Tool<Fields, object>>>('../../src/games/*/index.ts', { eager: true });

describe.each(Object.keys(calculators))('%s', (id) => {
  const [game, name = ''] = id.split('/');
  const exported = name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
  const tool = modules[`../../src/games/${game}/index.ts`]?.[exported] as Tool<Fields, object>;

  test('is exported, with results and rolls that cannot be changed', () => {
    expect(tool, `Export “${exported}” from src/games/${game}/index.ts.`).toBeDefined();
    const [odds, roll] = [tool.odds(), tool.roll()];
    const parts = [
      odds,
      ...Object.values(odds),
      roll,
      roll.dice,
      ...roll.dice,
      roll.set,
      ...Object.values(roll.set ?? {}),
    ];
    expect(parts.filter((part) => !Object.isFrozen(part))).toEqual([]);
  });

  test.each([0, 0.3, 0.7, 0.999])('a roll at %d is plain data, and reading its dice gives it back', (draw) => {
    const roll = tool.roll({}, () => draw);
    expect(JSON.parse(JSON.stringify(roll))).toEqual(roll);
    const totals = roll.dice.map(({ total }) => total);
    expect(tool.read({}, totals)).toEqual(roll);
  });
});

const bad = (given: unknown): never => given as never;

test.each<[() => unknown, ErrorConstructor, string]>([
  [() => check.odds({ rating: NaN }), RangeError, 'from 0 to 150, not “NaN”'],
  [() => check.odds({ rating: 4.5 }), RangeError, 'not “4.5”'],
  [() => check.odds({ difficulty: 7 }), RangeError, 'in steps of 5'],
  [() => check.odds({ rating: bad(null) }), TypeError, 'takes a number, not null'],
  [() => check.odds({ rating: bad([42]) }), TypeError, 'takes a number, not this array'],
  [() => check.odds(bad(42)), TypeError, 'takes an object'],
  [() => check.odds(bad(new Map())), TypeError, 'takes an object'],
  [() => check.odds(bad({ ratting: 1 })), TypeError, 'There is no input “ratting”. Use rating,'],
  [() => check.odds(JSON.parse('{"__proto__":{}}')), TypeError, 'no input “__proto__”'],
  [() => spell.odds({ wand: bad('elder') }), RangeError, 'own, borrowed or none, not “elder”'],
  [() => spell.odds({ silent: bad(1) }), TypeError, 'true or false'],
  [() => party.odds({ members: [] }), RangeError, '1 to 12 members, not 0'],
  [() => party.odds({ members: bad([{ name: 'A' }]) }), TypeError, 'score: number'],
  [() => party.odds({ members: [{ name: 'A', score: 999 }] }), RangeError, 'Member 1'],
  [() => starChart.odds({ chart: [13] }), RangeError, 'from 2 to 12'],
  [() => check.read({}, []), RangeError, 'needs another die: d100'],
  [() => check.read({}, [100]), RangeError, 'from 0 to 99, not 100'],
  [() => check.read({}, [NaN]), RangeError, 'not NaN'],
  [() => check.read({}, bad(['4'])), TypeError, 'an array of numbers'],
  [() => check.read({}, bad(4)), TypeError, 'an array of numbers, not the number “4”'],
  [() => check.roll({}, bad(7)), TypeError, 'takes a function'],
  [() => check.roll({}, () => 1), RangeError, 'source of randomness'],
  [() => extended.series({}, { rolls: -1, tally: 0 }), RangeError, 'rolls: Rolls takes'],
  [() => extended.series({}, { rolls: 0, tally: 9999 }), RangeError, 'No series has a tally of 9999 after 0 rolls'],
  [() => extended.series({}, { rolls: 0, tally: 1 }), RangeError, 'No series has'],
  [() => extended.series({ rolls: 5 }, { rolls: 6, tally: 0 }), RangeError, 'No series has'],
  [() => extended.odds({ gathered: 1 }), RangeError, '0 rolls cannot gather'],
  [() => fatigue.series({}, { rolls: 1, tally: 2 }), RangeError, 'No series has'],
  [() => fatigue.series({ fatigue: 'exhausted' }, { rolls: 9, tally: 2 }), RangeError, 'No series has'],
  [() => recovery.series({}, { rolls: 1, tally: 2 }), RangeError, 'No series has'],
  [() => recovery.series({}, { rolls: 5, tally: 3 }), RangeError, 'No series has'],
  [() => recovery.series({}, { rolls: 6, tally: 0 }), RangeError, 'No series has'],
  [() => recovery.series({}, { rolls: 7, tally: 2 }), RangeError, 'No series has'],
])('%s is refused', (call, kind, message) => {
  expect(call).toThrow(kind);
  expect(call).toThrow(message);
});

test('a duel’s scatter may be thrown or left out', () => {
  const level = { first: 5, second: 5 };
  expect(duel.read(level, [12, 12])).toMatchObject({ outcome: 'deflected', dice: { length: 2 } });
  expect(duel.read(level, [12, 12, 3]).dice).toHaveLength(3);
});

test('miscasts wear a caster down until the series is over', () => {
  const caster = fatigue.series({ modifier: 0, dc: 30, fatigue: 'fatigued' });
  caster.read([2]);
  expect(caster.status).toMatch(/^Exhausted/);
  caster.read([2]);
  expect(caster.over).toBe(true);
  expect(() => caster.roll()).toThrow('This series is over. Unconscious');
});

test('a refused roll leaves its series where it was, and the full hour takes no dice', () => {
  const rest = recovery.series({}, { rolls: 5, tally: 0 });
  expect(() => rest.read([10])).toThrow('takes 0 throws, not 1');
  expect(rest.read([]).outcome).toBe('rested');
  expect(rest.status).toBe('Clear after 60 minutes.');
});

test.each([
  ['extended', extended, [[4], [90]], [3, 0], { rolls: 2, tally: 3 }],
  ['fatigue', fatigue, [[3], [15], [2]], [1, undefined, 1], { rolls: 3, tally: 2 }],
  ['recovery', recovery, [[15], [1], [1], [1], [1], []], [1, 0, 0, 0, 0, 5], { rolls: 6, tally: 6 }],
])('%s keeps the released gains and run, and is taken up again from it', (_, tool, rolls, gains, run) => {
  const series = tool.series();
  expect(rolls.map((dice) => series.read(dice).gain)).toEqual(gains);
  expect(series.run).toEqual(run);
  expect(tool.series({}, run)).toMatchObject({ run, status: series.status, over: series.over });
});

test('what a curse changes can be passed to the next call', () => {
  const { set } = unforgivable.read({ curse: 'imperio' }, [8]);
  expect(unforgivable.read({ curse: 'imperio', ...set }, [7]).follows).toContain('You keep control');
});

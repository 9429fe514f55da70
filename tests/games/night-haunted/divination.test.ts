import { describe, expect, test } from 'vitest';
import { open } from '../play.ts';

describe('mediums', () => {
  test('at +3 against 9, tarot and palmistry need 6, crystal 7 and omens 8', () => {
    expect(open('night-haunted/divination').odds).toMatchObject({
      'tarot-success': '13/18',
      'palmistry-success': '13/18',
      'crystal-success': '7/12',
      'omens-success': '5/12',
      failure: '0/1',
    });
  });

  test('under Deadly they are compared by the chance of a mixed result', () => {
    const table = open('night-haunted/divination?danger=deadly').blocks.find((block) => block.kind === 'table');
    expect(table?.caption).toBe('Mixed success, by medium');
    expect(JSON.stringify(table?.rows[2]).match(/\d+\/\d+/g)).toEqual(['13/18', '13/18', '7/12', '5/12']);
  });

  test('crystal gazing is clearer only on a success', () => {
    const { roll } = open('night-haunted/divination?medium=crystal');
    expect([7, 6].map((thrown) => roll(thrown).follows?.includes('Clearer'))).toEqual([true, false]);
  });
});

test('study takes 1d6 − rank turns, and at least 1', () => {
  expect(open('night-haunted/divination?rank=2').odds).toMatchObject({ 'turns-1': '1/2', 'turns-4': '1/6' });
  expect(open('night-haunted/divination?rank=-1').roll(7, 6).follows).toContain('takes 7 turns');
});

test.each([
  ['hogwarts', 'calls for a Presence roll'],
  ['dark-lord', 'fails the Presence roll automatically'],
])('a question about %s warns of the Presence, and changes no odds', (subject, warning) => {
  const { odds, report } = open(`night-haunted/divination?subject=${subject}`);
  expect(report.warnings?.[0]?.text).toContain(warning);
  expect(odds).toEqual(open('night-haunted/divination').odds);
});

test('asking how to destroy him succeeds Rank times in 6, whatever the medium or Danger, and retires the asker', () => {
  const { odds, roll, report } = open('night-haunted/divination?subject=destroy&character-rank=2&medium=omens');
  expect(odds).toMatchObject({ success: '1/3', mixed: '0/1', failure: '2/3', 'turns-1': '1/2' });
  expect([roll(2).outcome, roll(3).outcome]).toEqual(['success', 'failure']);
  expect(report.warnings?.map(({ rule }) => rule)).toEqual(['destroying-the-dark-lord', 'presence-of-the-dark-lord']);
});

describe('star charts', () => {
  test('a chart has Wisdom + rank rolls, each passing 26 times in 36', () => {
    expect(open('night-haunted/star-chart?wisdom=0').odds).toEqual({
      'passes-0': '25/324',
      'passes-1': '65/162',
      'passes-2': '169/324',
    });
  });

  test.each([-2, -3])('Wisdom %i with rank 2 gives no chart', (wisdom) => {
    const { odds, roll } = open(`night-haunted/star-chart?wisdom=${wisdom}`);
    expect([odds, roll().look.name]).toEqual([{ 'passes-0': '1/1' }, 'No chart']);
  });

  test('the subject adds their own modifier to the charted dice', () => {
    expect(open('night-haunted/star-chart').roll(6, 5, 12)).toMatchObject({
      outcome: 'passes-2',
      changes: { chart: [6, 5, 12], used: 0 },
    });
  });

  test('rolls are ticked off in order', () => {
    const chart = open('night-haunted/star-chart?chart=6+5+12&used=1').blocks[0];
    expect(chart).toMatchObject({
      rows: [
        { done: true, actions: [{ label: 'Put back', set: { used: 0 } }] },
        { done: false, actions: [{ label: 'Tick off', set: { used: 2 } }] },
        { done: false, actions: [] },
      ],
    });
  });

  test('a used roll keeps the modifier and target that it was spent against', () => {
    const { blocks, headline } = open(
      'night-haunted/star-chart?chart=6+6+12&used=1&target=9&used-modifiers=1&used-targets=7',
    );
    expect(blocks[0].rows.map(({ note }) => note)).toEqual([
      '6 + 1 = 7, meets 7',
      '6 + 1 = 7, misses 9',
      '12 + 1 = 13, meets 9',
    ]);
    expect(headline).toBe('Rolls left that pass: 1 of 2');
  });

  test('a chart of the wrong length is pointed out', () => {
    expect(open('night-haunted/star-chart?chart=6+5').report.warnings?.[0]?.text).toContain('has 2 rolls');
  });
});

import { describe, expect, test } from 'vitest';
import { total } from '~/dice/modifiers.ts';
import { open } from '../play.ts';

/** The outcome of each first die. */
function outcomes(query: string, ...dice: number[]): string[] {
  return dice.map((die) => open(`d20/spell?${query}`).roll(die).outcome);
}

function note(query: string, title: string): string | undefined {
  const notes = open(`d20/spell?${query}`).blocks.flatMap((block) => (block.kind === 'notes' ? block.notes : []));
  return notes.find((each) => each.title === title)?.text;
}

describe('partial success', () => {
  test('the book’s example: 13 against DC 15', () => {
    expect(open('d20/spell?modifier=7&dc=15').roll(6)).toMatchObject({
      outcome: 'partial-2',
      why: '6 + 7 = 13, against DC 15.',
      rule: 'partial-success',
    });
  });

  test('meeting the DC succeeds, short by 1 to 3 is partial, and short by 4 fails', () => {
    expect(outcomes('modifier=0', 15, 14, 13, 12, 11).join()).toBe('success,partial-1,partial-2,partial-3,failure');
  });
});

describe('critical failure and miscast', () => {
  test('the book’s example: at Critical Modifier +3, 4 or less is critical and 5 to 7 a miscast', () => {
    expect(outcomes('modifier=0&critical=3', 4, 5, 7, 8).join()).toBe('critical-failure,miscast,miscast,failure');
    expect(open('d20/spell-card?modifier=0&critical=3').blocks[0]).toMatchObject({
      lines: expect.arrayContaining([
        ['Casting Time', 'Standard Action'],
        ['Critical failure', '1–4 on the die (20%)'],
        ['Miscast', '5–7 on the die (15%)'],
      ]),
    });
  });

  test('a critical failure goes by the die, even if the total meets the DC', () => {
    expect(outcomes('modifier=14', 1, 2)).toEqual(['critical-failure', 'success']);
  });

  test.each([
    ['failed', ['success', 'miscast', 'miscast', 'miscast']],
    ['always', ['miscast', 'miscast', 'miscast', 'miscast']],
    ['last', ['success', 'partial-1', 'partial-3', 'miscast']],
  ])('under the reading “%s”, a 4 that is short by 0, 1, 3 and 4', (reading, expected) => {
    expect([11, 10, 8, 7].flatMap((bonus) => outcomes(`modifier=${bonus}&miscast=${reading}`, 4))).toEqual(expected);
  });
});

describe('Critical Success', () => {
  test('a natural 20 is re-rolled at +10, and can still miss', () => {
    const { roll, report } = open('d20/spell?modifier=0&dc=25');
    expect([15, 14, 1].map((die) => roll(20, die).outcome)).toEqual(['success', 'partial-1', 'failure']);
    expect(report.answer).toBe('You need a natural 20, then 15 or more');
  });

  test('the better total stands, unless the new one replaces it', () => {
    expect(open('d20/spell?modifier=0&dc=20').roll(20, 1).outcome).toBe('success');
    expect(open('d20/spell?modifier=0&dc=20&natural-20=replace').roll(20, 1).outcome).toBe('failure');
  });

  test('it is re-rolled once only', () => {
    expect(open('d20/spell?modifier=0&dc=30').odds.success).toBe('1/400');
    expect(open('d20/spell?modifier=0&dc=31').report.answer).toBe('No roll reaches the DC');
  });
});

describe('conditional modifiers', () => {
  test.each([
    ['unknown=1', -10],
    ['wand=borrowed', -4],
    ['wand=none', -10],
    ['silent=1', -4],
    ['no-material=1', -4],
    ['extra-time=1', 2],
    ['similarity=3', 3],
    ['fatigue=winded', -1],
    ['fatigue=fatigued', -2],
    ['fatigue=exhausted', -3],
    ['unknown=1&silent=1&no-material=1&extra-time=1&wand=borrowed', -20],
  ])('%s is worth %i', (query, worth) => {
    expect(total(open(`d20/spell?modifier=0&${query}`).report.terms ?? [])).toBe(worth);
  });

  test('a borrowed wand leaves +3, which needs 12 or more: 45%', () => {
    const { odds, report } = open('d20/spell?wand=borrowed');
    expect([report.answer, odds.success]).toEqual(['You need 12 or more', '9/20']);
  });

  test('with no wand every failure is critical, and a partial success too unless the table spares it', () => {
    expect(outcomes('modifier=10&wand=none', 15, 14, 11).join()).toBe('success,critical-failure,critical-failure');
    expect(outcomes('modifier=10&wand=none&wandless=except-partial', 12, 11).join()).toBe('partial-3,critical-failure');
  });
});

test('taking 10 is read like a natural 10', () => {
  expect(note('modifier=5', 'Taking 10')).toMatch(/^Totals 15: success/);
  expect(note('modifier=4', 'Taking 10')).toMatch(/^Totals 14: partial, short by 1/);
  expect(note('modifier=5&critical=9', 'Taking 10')).toMatch(/^Totals 15: critical failure/);
});

describe('automatic success', () => {
  test('a bonus that meets the DC succeeds on any die, and one that is 1 short does not', () => {
    expect(open('d20/spell?modifier=15&miscast=always').odds.success).toBe('1/1');
    expect(open('d20/spell?modifier=14').odds.success).toBe('19/20');
  });

  test('a table may let a critical failure die fail all the same, and is told so', () => {
    const query = 'modifier=15&automatic=except-critical&miscast=always';
    expect(outcomes(query, 1, 2)).toEqual(['critical-failure', 'success']);
    expect(note(query, 'Automatic success')).toContain('except on a critical failure die');
  });
});

test.each([
  ['', '+1 would make it 70%. Extra time gives 75%. Taking 10 succeeds, if you are not threatened or distracted.'],
  ['dc=20&extra-time=1', '+1 would make it 55%. Without extra time it is 40%. Taking 10 is not enough.'],
  ['dc=60', '+1 would change nothing. Extra time gains nothing. Taking 10 is not enough.'],
  ['modifier=15', 'It cannot fail, so the GM may skip the roll.'],
])('“%s” advises: %s', (query, advice) => {
  expect(open(`d20/spell?${query}`).report.advice).toBe(advice);
});

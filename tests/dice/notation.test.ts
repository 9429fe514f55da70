import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Fraction, odds, roll } from '../../src/dice/index.ts';
import { mistakeIn as mistakeOnReading } from '../../src/dice/notation/mend.ts';
import { otherReading } from '../../src/dice/notation/other-reading.ts';
import { readRoll } from '../../src/dice/notation/read.ts';
import { inWords } from '../../src/dice/notation/words.ts';
import { decimal } from '../../src/dice/totals/summary.ts';
import { expression } from './brute-force.ts';
import { seededRandom } from './seeded.ts';

const FUZZ = { seed: 4_631, numRuns: Number(process.env.FUZZ_RUNS ?? 2_000) };
const NO_TIME_LIMIT = 0;
const words = (text: string) => inWords(readRoll(text).notation);
const mistakeIn = (text: string) => mistakeOnReading(text, readRoll);

test.each([
  ['4d6, drop the lowest', 'Roll 4 six-sided dice, keeping the highest 3.'],
  ['２Ｄ６\u00a0＋\u200b３', 'Roll 2 six-sided dice plus 3.'],
  ['4 d F', 'Roll 4 Fate dice.'],
  ['adv', 'Roll 2 twenty-sided dice, keeping the highest.'],
  ['d20+5 with dis vs DC 15', 'Roll 2 twenty-sided dice, keeping the lowest, plus 5. Is the result at least 15?'],
  ['d%rr<=5', 'Roll one die numbered 1 to 100, re-rolling 5 or less until it is gone.'],
  ['d6! = 6', 'Roll one six-sided die, rolling again and adding on 6 (up to 9 times). Is the result exactly 6?'],
  ['d6!+2', 'Roll one six-sided die, rolling again and adding on 6 (up to 9 times), plus 2.'],
  ['8d10cs>7', 'Roll 8 ten-sided dice, counting those that show more than 7.'],
  ['d6+2*d4', 'Roll one six-sided die plus (2 times one four-sided die).'],
  ['(d6+2)/2', 'Roll (one six-sided die plus 2) divided by 2, rounded down.'],
])('“%s” is read back', (text, sentence) => expect(words(text)).toBe(sentence));

test.each([
  ['4d6r1', 'r', ['4d6ro1', '4d6rr1']],
  ['4d6d1', 'd', ['4d6dl1', '4d6+d1']],
  ['4d6!kh3', '4d6!kh3', ['4d6!!kh3']],
  ['d6!=6', '!=', ['d6! = 6', 'd6=6']],
  ['2d6 3', ' 3', ['2d6+3', '2d6 >= 3', '2d6 <= 3']],
  ['2d6=>7', '=>', ['2d6>=7']],
  ['3d6x', 'x', ['3d6!', '3d6']],
  ['3d6kh4', '3d6kh4', ['4d6kh3']],
  ['4d6 keep 3', 'keep', ['4d6 keep highest 3', '4d6 keep lowest 3']],
  ['4d6 drop lowst', 'lowst', ['4d6 drop lowest']],
  ['10d10cs7', 'cs', ['10d10cs>=7', '10d10cs=7']],
  ['2d6 damage', 'damage', ['2d6 # damage', '2d6']],
  ['(2d6+3', '(2d6+3', ['(2d6+3)', '2d6+3']],
  ['2d6+', '+', ['2d6']],
  ['[[d6+1]]*2', '[[d6+1]]', ['(d6+1)*2']],
  ['d12 adv vs d20', 'adv', ['2d12kh1 vs d20']],
  ['+5 adv vs d20', 'adv', []],
  ['d20+1 vs d20 with adv', 'adv', ['2d20kh1+1 vs d20', 'd20+1 vs 2d20kh1']],
  ['d20+5 adv d4', 'adv', ['d20+5 adv + d4']],
  ['2d6 under 7', 'under', ['2d6 < 7', '2d6 <= 7']],
  ['2d6 over 7', 'over', ['2d6 > 7', '2d6 >= 7']],
  ['6#4d6kh3', '6#', ['4d6kh3']],
  ['2d6 ro 1-2', ' 1-2', ['2d6 ro<=2', '2d6 ro1 - 2']],
  ['2d6,3', ',', ['2d6+3']],
  ['2d6;3', ';', []],
  ['d6+3 fire d4', 'fire', []],
  ['d20+5 (adv)', '(adv)', ['d20+5 adv']],
  ['d20+5 w/ advantage', 'w/ ', ['d20+5 with advantage']],
  ['4d6-L', '-L', ['4d6dl1']],
  ['best 3 of 4d6', 'best 3 of 4d6', ['4d6kh3']],
  ['d20 15+', '15+', ['d20 >= 15']],
  ['d20+5 vs AC 15', 'AC', ['d20+5 vs 15']],
  ['3d6 or 2d8', 'or', ['3d6', '2d8']],
  ['d6/(d3-2)', '(d3-2)', []],
  ['1.5*d6', '1.5', []],
  ['d6 + d1!', 'd1!', ['d6 + d1']],
  ['d6rr<=6', 'd6rr<=6', ['d6']],
  ['4d6r1+4d6r1', 'r', ['4d6ro1+4d6ro1', '4d6rr1+4d6rr1']],
])('“%s” is refused at “%s”', (text, place, fixes) => {
  const mistake = mistakeIn(text);
  expect([text.slice(mistake?.start, mistake?.end), mistake?.fixes]).toEqual([place, fixes]);
});

test.each([
  ['10d10>=7', '10d10cs>=7'],
  ['[[5d6!]] > 4 # hits', '[[5d6!!cs>4]] # hits'],
  ['10d10>=55', undefined],
  ['d20>=7', undefined],
  ['2d6 vs 5', undefined],
  ['2d6ro1-2', '2d6ro<=2'],
  ['2d6ro1-2d4', undefined],
  ['2d6ro1 - 2', undefined],
])('“%s” may have meant %s', (text, counting) =>
  expect(otherReading(text, readRoll(text).notation)?.roll).toBe(counting),
);

test.each([
  Array(66).fill('d6').join('+'),
  Array(33).fill('d1000').join('+'),
  `${'('.repeat(99)}d6${')'.repeat(99)}`,
  '50d100+50d99',
  '100d100 > 100d100',
  '100d100dl1',
  '100d1000kh10',
  '100d1000cs>500',
  '100d10!',
  '20d10!!kh10',
  'd100*d100*d100',
  'd1000*d1000',
])('“%s” is within the limits', (text) => expect(mistakeIn(text)).toBeUndefined());

test.each([
  ['adv+5 vs d20+3', '2d20kh1+5 vs d20+3'],
  ['adv vs d20', '2d20kh1 vs d20'],
  ['d20 adv vs d20', '2d20kh1 vs d20'],
  ['d20 vs dis+3', 'd20 vs 2d20kl1+3'],
  ['d20 adv vs d20 dis', '2d20kh1 vs 2d20kl1'],
  ['d12 vs d20 adv', 'd12 vs 2d20kh1'],
  ['d20+5 vs 15 adv', '2d20kh1+5 vs 15'],
  ['d20ro<2 adv > d20', '2d20ro<2kh1 > d20'],
])('“%s” is %s', (text, spelt) => expect(words(text)).toBe(words(spelt)));

test.each([
  [553, 40, '13.83'],
  [-553, 40, '−13.83'],
  [201, 200, '1.01'],
  [-1, 1000, '0'],
  [7, 2, '3.5'],
])('a mean of %i/%i is %s', (top, bottom, text) => expect(decimal(new Fraction(top, bottom))).toBe(text));

test('a roll that is no text is a TypeError', () => {
  expect(() => odds(6 as unknown as string)).toThrow(TypeError);
});

const PIECES = `d d d d6 d20 dF d% w kh kl k dl dh ro rr r cs ! !! != + - − * x / ( ) [[ ]] >= < = ≥ vs dc adv dis keep
  drop highest lowest the with , . # /r 0 1 2 3 6 20 100 1000 99999 __proto__ ² 🎲 ; or under fire -L (adv)`.split(
  /\s+/,
);
const piece = fc.oneof(
  { weight: 20, arbitrary: fc.constantFrom(...PIECES, ' ') },
  fc.string({ unit: 'binary', maxLength: 1 }),
);
const soup = fc.array(piece, { maxLength: 12 }).map((pieces) => pieces.join(''));
const slip = fc
  .tuple(expression, fc.nat(40), fc.nat(2), piece)
  .map(([{ text }, at, lost, added]) => text.slice(0, at) + added + text.slice(at + lost));

test(
  'any text is a roll that can be made and read back, or a mistake with its place',
  () => {
    const property = fc.property(fc.oneof(soup, slip, fc.string({ unit: 'binary' })), (text) => {
      const mistake = mistakeIn(text);
      if (mistake) {
        expect(0 <= mistake.start && mistake.start <= mistake.end && mistake.end <= text.length).toBe(true);
        expect(mistake.message).toMatch(/\.$/);
        return void expect(mistake.fixes).not.toContain(text);
      }
      const { left } = readRoll(text).plan;
      const { total } = roll(text, seededRandom(1));
      expect(Number.isInteger(total) && left.low <= total && total <= left.high).toBe(true);
      expect(words(text)).not.toMatch(/undefined|NaN|Infinity/);
    });
    fc.assert(property, FUZZ);
  },
  NO_TIME_LIMIT,
);

test(
  'every fix that is offered is a roll, and runs no two numbers together',
  () => {
    // A superscript is no digit of the number beside it, though NFKC would make it one.
    const numbersIn = (text: string): string[] =>
      text
        .replace(/\p{No}/gu, ' ')
        .normalize('NFKC')
        .replace(/\p{Cf}/gu, '')
        .match(/\d+/g) ?? [];
    const property = fc.property(fc.oneof(soup, slip), (text) => {
      const typed = numbersIn(text);
      const joined = typed.slice(1).map((number, at) => `${typed[at]}${number}`);
      // A fix may spell out "d%" or a d20, and drops a 0 in front.
      const known = [...typed, ...typed.map((number) => `${Number(number)}`), '20', '100'];
      for (const fix of mistakeIn(text)?.fixes ?? []) {
        expect(mistakeIn(fix)?.message, fix).toBeUndefined();
        expect(
          numbersIn(fix).filter((number) => joined.includes(number) && !known.includes(number)),
          fix,
        ).toEqual([]);
      }
    });
    fc.assert(property, { ...FUZZ, examples: [['²28 + 2d8)'], ['2²8 + 2d6']] });
  },
  NO_TIME_LIMIT,
);

test('case and spaces do not change how a roll is read', () => {
  const read = (text: string) => mistakeIn(text)?.message ?? words(text);
  const property = fc.property(expression, fc.constantFrom('', ' ', '\u00a0\t'), ({ text }, gap) => {
    const spaced = text.replaceAll(' ', '').replace(/\d+|\D/g, `$&${gap}`);
    fc.pre(spaced.length <= 200);
    expect(read(spaced.toUpperCase())).toBe(read(text));
  });
  fc.assert(property, { ...FUZZ, numRuns: 300 });
});

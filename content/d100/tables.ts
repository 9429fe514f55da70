import { numberCell, type ChanceCell, type Table } from '~/calculator/report/table.ts';
import { chance, enumerate } from '~/dice/distribution.ts';
import { span, titled } from '~/dice/format.ts';
import { total } from '~/dice/modifiers.ts';
import { range } from '~/dice/range.ts';
import { HIGHEST_ROLLED, rollAttribute, SUB_ATTRIBUTES } from '~/games/d100/rules/attributes.ts';
import { check, POINTS_PER_DEGREE, successChance } from '~/games/d100/rules/check.ts';
import { D10, d5 } from '~/games/d100/rules/dice.ts';
import { HELPER_BONUS, INCREDIBLY_DIFFICULT, scoreTerms, VERY_EASY } from '~/games/d100/rules/difficulty.ts';
import { opposedOdds, WINNERS } from '~/games/d100/rules/opposed.ts';
import type { Rulings } from '~/games/d100/rulings.ts';

const RATINGS = [25, 50, 75];
const RATING_HEADS = RATINGS.map((rating) => `Rating ${rating}`);

function successCell(rating: number, difficulty: number, helping: number): ChanceCell {
  return { chance: successChance(total(scoreTerms(rating, difficulty, helping))) };
}

export const halvedD10: Table = {
  caption: 'Reading a d10 as a d5',
  head: ['d10', 'd5'],
  rows: range(d5(D10.low), d5(D10.high)).map((result) => {
    const faces = range(D10.low, D10.high).filter((face) => d5(face) === result);
    return [span(Math.min(...faces), Math.max(...faces)), numberCell(result)];
  }),
};

const MARGINS = range(0, 5).map((tens) => tens * POINTS_PER_DEGREE);
const band = (margin: number): string => span(margin, margin + POINTS_PER_DEGREE - 1);

// Only the margin counts, so any roll that is not an automatic result will do.
const ROLL = 50;

export const successByMargin = (rulings: Rulings): Table => ({
  caption: 'Degrees of success, by margin',
  head: ['Under the rating by', 'Degrees'],
  rows: MARGINS.map((margin) => [band(margin), numberCell(check(ROLL, ROLL + margin, rulings).degrees)]),
});

export const failureByMargin = (rulings: Rulings): Table => ({
  caption: 'Degrees of failure, by margin',
  head: ['Over the rating by', 'Degrees'],
  rows: MARGINS.map((margin) => {
    const least = Math.max(1, margin);
    return [span(least, margin + POINTS_PER_DEGREE - 1), numberCell(check(ROLL, ROLL - least, rulings).degrees)];
  }),
});

const DIFFICULTY_NAMES: Partial<Record<number, string>> = {
  [VERY_EASY]: 'Very Easy',
  [INCREDIBLY_DIFFICULT]: 'Incredibly Difficult',
};

export const difficulties: Table = {
  caption: 'Chance of success, by difficulty',
  head: ['Difficulty', ...RATING_HEADS],
  rows: range(INCREDIBLY_DIFFICULT, VERY_EASY, 20)
    .reverse()
    .map((difficulty) => {
      const note = DIFFICULTY_NAMES[difficulty];
      return [
        { ...numberCell(difficulty, true), ...(note ? { note } : {}) },
        ...RATINGS.map((rating) => successCell(rating, difficulty, 0)),
      ];
    }),
  heat: true,
};

const PAIRINGS = [
  [25, 25],
  [50, 25],
  [25, 50],
  [50, 50],
  [75, 50],
  [50, 75],
  [75, 75],
] as const;

export const contests = (rulings: Rulings): Table => ({
  caption: 'Who wins an opposed roll, with the aggressor’s rating first',
  head: ['Ratings', ...WINNERS.map(titled)],
  rows: PAIRINGS.map(([aggressor, defender]) => {
    const odds = opposedOdds(aggressor, defender, rulings);
    return [`${aggressor} v ${defender}`, ...WINNERS.map((winner) => ({ chance: odds[winner] }))];
  }),
  heat: true,
});

export const helpers: Table = {
  caption: 'The leader’s chance of success, by helpers',
  head: ['Helpers', 'Bonus', ...RATING_HEADS],
  rows: range(0, 4).map((helping) => [
    numberCell(helping),
    numberCell(helping * HELPER_BONUS, true),
    ...RATINGS.map((rating) => successCell(rating, 0, helping)),
  ]),
  heat: true,
};

export const subAttributes: Table = {
  caption: 'Where each sub-Attribute comes from',
  head: ['Sub-Attribute', 'Attribute'],
  rows: Object.entries(SUB_ATTRIBUTES).map(([attribute, name]) => [name, titled(attribute)]),
};

export const rolledAttribute: Table = {
  caption: 'How high one rolled Attribute comes out',
  head: ['At least', 'Chance'],
  rows: range(10, HIGHEST_ROLLED, 3).map((least) => [
    numberCell(least),
    { chance: chance(enumerate(rollAttribute), (rolled) => rolled >= least) },
  ]),
  heat: true,
};

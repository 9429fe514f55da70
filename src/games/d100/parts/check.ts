import { integer, modifier, pick, type IntegerField } from '../../../calculator/inputs/fields.ts';
import type { Look } from '../../../calculator/odds/outcomes.ts';
import type { FacesBlock } from '../../../calculator/report/report.ts';
import { count, figure } from '../../../dice/format.ts';
import { everyCheck, type Check, type CheckRulings } from '../rules/check.ts';
import { asRolled } from '../rules/dice.ts';
import { DIFFICULTY_STEP, INCREDIBLY_DIFFICULT, VERY_EASY } from '../rules/difficulty.ts';
import { RULINGS } from '../rulings.ts';

export const RATING = integer('Rating', 0, 150, 42);
export const DIFFICULTY = modifier('Difficulty', INCREDIBLY_DIFFICULT, VERY_EASY, 0, {
  step: DIFFICULTY_STEP,
  hint: '+ is easier',
});

/** A rating with difficulty and helpers already counted in. */
export function finalRating(label: string, start: number): IntegerField {
  return integer(label, -60, 250, start);
}

export function degreesKey({ success, degrees }: Check): `${'success' | 'failure'}-${number}` {
  return `${success ? 'success' : 'failure'}-${degrees}`;
}

export function degreesLook({ success, degrees }: Check): Look {
  const tone = success ? 'success' : 'failure';
  const name = degrees === 0 ? 'Plain failure' : `${count(degrees, 'degree')} of ${tone}`;
  return { name, tone, mark: `${success ? 'S' : 'F'}${degrees || ''}`, pale: degrees % 2 === 0 };
}

export const LEGEND = 'S is a success and F a failure, each with its degrees.';

export function d100Faces(title: string, rating: number, rulings: CheckRulings): FacesBlock {
  const faces = everyCheck(rating, rulings).map(({ value }) => ({
    label: asRolled(value.roll),
    look: degreesLook(value),
  }));
  return { kind: 'faces', title, columns: 10, faces, legend: LEGEND };
}

export function explainCheck({ roll, score, success, automatic, margin }: Check): string {
  if (automatic) return `${asRolled(roll)} always ${success ? 'succeeds' : 'fails'}, here with a margin of ${margin}.`;
  if (margin === 0) return `${asRolled(roll)} meets the rating exactly.`;
  return `${asRolled(roll)} is ${margin} ${success ? 'under' : 'over'} the rating of ${figure(score)}.`;
}

/** The rulings that bear on a single check. */
export const CHECK_RULINGS = pick(RULINGS, 'degrees', 'narrow-failure');

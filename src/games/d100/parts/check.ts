import { integer, modifier, type IntegerField } from '../../../calculator/inputs/fields.ts';
import type { FacesBlock, Look } from '../../../calculator/report/report.ts';
import { count, figure } from '../../../dice/format.ts';
import { everyCheck, type Check, type CheckRulings } from '../rules/check.ts';
import { asRolled } from '../rules/dice.ts';
import { DIFFICULTY_STEP, INCREDIBLY_DIFFICULT, VERY_EASY } from '../rules/difficulty.ts';

export const RATING = integer('Rating', 0, 150, 42);
export const DIFFICULTY = modifier('Difficulty', INCREDIBLY_DIFFICULT, VERY_EASY, 0, { step: DIFFICULTY_STEP });

/** A score with difficulty and helpers already counted in. */
export function finalScore(label: string, start: number): IntegerField {
  return integer(label, -60, 250, start);
}

export function degreesKey({ success, degrees }: Check): string {
  return `${success ? 'success' : 'failure'}-${degrees}`;
}

export function degreesLook(key: string): Look {
  const [side, amount] = key.split('-');
  const tone = side === 'success' ? 'success' : 'failure';
  if (amount === undefined) return { name: tone === 'success' ? 'Success' : 'Failure', tone };
  const degrees = Number(amount);
  const name = degrees === 0 ? 'Plain failure' : `${count(degrees, 'degree')} of ${tone}`;
  return { name, tone, mark: `${tone === 'success' ? 'S' : 'F'}${degrees || ''}`, pale: degrees % 2 === 0 };
}

export function grid(title: string, score: number, rulings: CheckRulings): FacesBlock {
  const faces = everyCheck(score, rulings).map(({ value }) => ({
    label: asRolled(value.roll),
    look: degreesLook(degreesKey(value)),
  }));
  return { kind: 'faces', title, columns: 10, faces };
}

export function explained({ roll, score, success, automatic, margin }: Check): string {
  if (automatic) return `${asRolled(roll)} always ${success ? 'succeeds' : 'fails'}, here with a margin of ${margin}.`;
  if (margin === 0) return `${asRolled(roll)} meets the score exactly.`;
  return `${asRolled(roll)} is ${margin} ${success ? 'under' : 'over'} the score of ${figure(score)}.`;
}

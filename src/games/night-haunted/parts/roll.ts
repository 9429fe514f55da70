import { choice, integer, modifier, toggle, type ChoiceField } from '../../../calculator/inputs/fields.ts';
import type { Look } from '../../../calculator/odds/outcomes.ts';
import { whatIf } from '../../../calculator/report/advice.ts';
import type { FacesBlock } from '../../../calculator/report/report.ts';
import { added, figure, signed } from '../../../dice/format.ts';
import type { Term } from '../../../dice/modifiers.ts';
import { range } from '../../../dice/range.ts';
import { DEAF_PENALTY } from '../rules/conditions.ts';
import { DANGERS, DEFAULT_TARGET, hitChance, roll, TWO_D6 } from '../rules/roll.ts';
import type { Attempt, Attempted, Danger, Outcome } from '../rules/roll.ts';
import { MASTER, UNTRAINED } from '../rules/skills.ts';

export const TARGET = integer('Target', 2, 20, DEFAULT_TARGET);
export const WISDOM = modifier('Wisdom', -3, 6, 1);
export const DIVINATION_RANK = modifier('Divination rank', UNTRAINED, MASTER, 2);

export const BEFUDDLED = toggle('Befuddled');
export const DEAF = toggle(`Deaf (${signed(DEAF_PENALTY)})`);

export function deafTerms(deaf: boolean): Term[] {
  return deaf ? [{ label: 'Deaf', value: DEAF_PENALTY }] : [];
}

export const DANGER_NAMES = { safe: 'Safe', dangerous: 'Dangerous', deadly: 'Deadly' };

export function dangerField(start: Danger, fold?: string): ChoiceField<Danger> {
  return choice('Danger', DANGER_NAMES, start, { fold });
}

export const LOOKS: Record<Outcome, Look> = {
  success: { name: 'Success', tone: 'success', mark: '✓' },
  mixed: { name: 'Mixed success', tone: 'mixed', mark: '~' },
  failure: { name: 'Failure', tone: 'failure', mark: '✗' },
};

export function advisePlusOne({ bonus, target }: Attempt): string {
  return whatIf('+1', hitChance(bonus, target), hitChance(bonus + 1, target));
}

export function describeNeed({ bonus, target, danger }: Attempt): string {
  const least = target - bonus;
  const best = DANGERS[danger].hit === 'mixed' ? ' for a mixed success' : '';
  if (least <= TWO_D6.low * TWO_D6.count) return `Any roll will do${best}`;
  if (least > TWO_D6.high * TWO_D6.count) return 'No roll reaches the target';
  return `You need ${least} or more${best}`;
}

export function describeSetUp({ bonus, target, danger }: Attempt): string {
  return `2d6 ${added(bonus)} against ${target}, ${DANGER_NAMES[danger]}`;
}

export function twoD6Faces(attempt: Attempt): FacesBlock {
  const sides = range(TWO_D6.low, TWO_D6.high);
  const faces = sides.flatMap((a) =>
    sides.map((b) => ({ label: `${a}+${b}`, look: LOOKS[roll(a + b, attempt).outcome] })),
  );
  return { kind: 'faces', title: 'Every fall of the 2d6', columns: sides.length, faces };
}

export function describeEffect({ hit, outcome }: Attempted): string {
  if (outcome === 'mixed') return hit ? 'It works, at a cost.' : 'It still works, but weaker or at a cost.';
  return hit ? 'It works.' : 'It does not work.';
}

export function explainAttempt({ thrown, total, hit }: Attempted, { bonus, target, danger }: Attempt): string {
  return `${thrown} ${added(bonus)} = ${figure(total)}, which ${hit ? 'meets' : 'misses'} ${target} on a ${DANGER_NAMES[danger]} roll.`;
}

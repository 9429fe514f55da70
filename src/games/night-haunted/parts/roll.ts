import { choice, integer, modifier, type ChoiceField } from '../../../calculator/inputs/fields.ts';
import type { BarsBlock, FacesBlock, Look } from '../../../calculator/report/report.ts';
import { added, figure } from '../../../dice/format.ts';
import { range } from '../../../dice/range.ts';
import { DANGERS, DEFAULT_TARGET, OUTCOMES, roll, TWO_D6 } from '../rules/roll.ts';
import type { Attempt, Danger, Outcome, Roll } from '../rules/roll.ts';
import { MASTER, UNTRAINED } from '../rules/skills.ts';

export const TARGET = integer('Target', 2, 20, DEFAULT_TARGET);
export const WISDOM = modifier('Wisdom', -3, 6, 1);
export const DIVINATION_RANK = modifier('Divination rank', UNTRAINED, MASTER, 2);

export const DANGER_NAMES = { safe: 'Safe', dangerous: 'Dangerous', deadly: 'Deadly' };

export function dangerField(start: Danger): ChoiceField<Danger> {
  return choice('Danger', DANGER_NAMES, start);
}

export const LOOKS: Record<Outcome, Look> = {
  success: { name: 'Success', tone: 'success', mark: '✓' },
  mixed: { name: 'Mixed success', tone: 'mixed', mark: '~' },
  failure: { name: 'Failure', tone: 'failure', mark: '✗' },
};

export const OUTCOME_BARS: BarsBlock = { kind: 'bars', title: 'Outcome', results: OUTCOMES };

export function needed({ bonus, target, danger }: Attempt): string {
  const least = target - bonus;
  const best = DANGERS[danger].hit === 'mixed' ? ' for a mixed success' : '';
  if (least <= TWO_D6.low * TWO_D6.count) return `Any roll will do${best}`;
  if (least > TWO_D6.high * TWO_D6.count) return 'No roll reaches the target';
  return `You need ${least} or more${best}`;
}

export function setUp({ bonus, target, danger }: Attempt): string {
  return `2d6 ${added(bonus)} against ${target}, ${DANGER_NAMES[danger]}`;
}

export function table(attempt: Attempt): FacesBlock {
  const sides = range(TWO_D6.low, TWO_D6.high);
  const faces = sides.flatMap((a) =>
    sides.map((b) => ({ label: `${a}+${b}`, look: LOOKS[roll(a + b, attempt).outcome] })),
  );
  return { kind: 'faces', title: 'Every fall of the 2d6', columns: sides.length, faces };
}

export function explained({ thrown, total, hit }: Roll, { bonus, target, danger }: Attempt): string {
  return `${thrown} ${added(bonus)} = ${figure(total)}, which ${hit ? 'meets' : 'misses'} ${target} on a ${DANGER_NAMES[danger]} roll.`;
}

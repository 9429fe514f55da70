import type { Look } from '../../../calculator/odds/outcomes.ts';
import { added, figure } from '../../../dice/format.ts';
import { range } from '../../../dice/range.ts';
import { D20, REROLL_BONUS, rerollTotal, type Check } from '../rules/check.ts';

export const FACES = range(D20.low, D20.high);
export const REROLL: Look = { name: 'Critical Success: re-roll', tone: 'neutral', mark: '↻' };

export function explainTotal({ die, bonus, reroll, total }: Check): string {
  if (reroll === undefined) return `${die} ${added(bonus)} = ${figure(total)}`;
  const second = rerollTotal(reroll, bonus);
  const kept = total === second ? '' : `, so the first total of ${figure(total)} stands`;
  return `Natural ${die}, re-rolled: ${reroll} ${added(bonus)} ${added(REROLL_BONUS)} = ${figure(second)}${kept}`;
}

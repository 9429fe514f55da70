import { distinctPercent } from '../../../calculator/report/advice.ts';
import { wholePercent } from '../../../dice/format.ts';
import { product } from '../../../dice/fraction.ts';
import { successChance } from '../rules/check.ts';
import { HELPER_BONUS } from '../rules/difficulty.ts';

/** Whether a group does better helping its best member, or each trying so that one may succeed. */
export function adviseTeamwork(group: string, ratings: readonly number[]): string {
  const helping = successChance(Math.max(...ratings) + (ratings.length - 1) * HELPER_BONUS);
  const alone = product(ratings.map((rating) => successChance(rating).complement())).complement();
  if (helping.equals(alone)) return `${group} does as well helping as each trying alone (${wholePercent(alone)}).`;
  const ways = [
    `helping (${distinctPercent(helping, alone)})`,
    `each trying alone (${distinctPercent(alone, helping)})`,
  ];
  return `${group} does better ${(helping.atLeast(alone) ? ways : ways.reverse()).join(' than ')}.`;
}

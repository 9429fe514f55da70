import { oddsOf, type QuickOdds } from '../../search/odds.ts';
import type { RollQuery } from '../../search/rolls.ts';
import { recallRulings } from '../../ui/device/table-rulings.ts';
import { loadCalculator } from '../islands/declarations.ts';

export async function workOut(roll: RollQuery): Promise<QuickOdds> {
  return oddsOf(await loadCalculator(roll.game, roll.calculator), roll, recallRulings(roll.game));
}

import { modifier } from '../../../calculator/fields.ts';
import { partyPlanner } from '../../../calculator/party.ts';
import { TARGET } from '../parts/roll.ts';
import { roll, TWO_D6 } from '../rules/roll.ts';

export default partyPlanner({
  score: modifier('Stat + Skill', -6, 12, 1),
  fields: { target: TARGET },
  rulings: {},
  setting: 'target',
  harder: 'higher',
  rule: 'rolls',
  passes: (dice, edge) => roll(dice(TWO_D6), { bonus: edge, target: 0, danger: 'dangerous' }).hit,
});

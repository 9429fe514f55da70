import { modifier } from '../../../calculator/inputs/fields.ts';
import { partyPlanner } from '../../../calculator/party/planner.ts';
import { range } from '../../../dice/range.ts';
import { TARGET } from '../parts/roll.ts';
import { meets, TWO_D6 } from '../rules/roll.ts';

export default partyPlanner({
  score: modifier('Stat + Skill', -6, 12, 1),
  fields: { target: TARGET },
  rulings: {},
  setting: 'target',
  harder: 'higher',
  usual: range(6, 13),
  rule: 'rolls',
  passes: (dice, edge) => meets(dice(TWO_D6), edge, 0),
});

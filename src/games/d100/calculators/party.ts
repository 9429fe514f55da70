import { partyPlanner } from '../../../calculator/party/planner.ts';
import { range } from '../../../dice/range.ts';
import { DIFFICULTY, RATING } from '../parts/check.ts';
import { check } from '../rules/check.ts';
import { D100 } from '../rules/dice.ts';
import { DEFAULT_RULINGS } from '../rulings.ts';

export default partyPlanner({
  score: RATING,
  fields: { difficulty: DIFFICULTY },
  rulings: {},
  setting: 'difficulty',
  harder: 'lower',
  usual: range(-40, 40, 10),
  rule: 'checks',
  passes: (dice, edge) => check(dice(D100), edge, DEFAULT_RULINGS).success,
});

import { modifier } from '../../../calculator/inputs/fields.ts';
import { MORE_OPTIONS, partyPlanner } from '../../../calculator/planner/planner.ts';
import { range } from '../../../dice/range.ts';
import { dangerField, describeEffect, explainAttempt, LOOKS, TARGET } from '../parts/roll.ts';
import { hitChance, roll, TWO_D6 } from '../rules/roll.ts';

export default partyPlanner({
  score: modifier('Stat + Skill', -6, 12, 1),
  fields: { target: TARGET, danger: dangerField('dangerous', MORE_OPTIONS) },
  rulings: {},
  setting: 'target',
  harder: 'higher',
  usual: range(6, 13),
  rule: 'rolls',
  passChance: (edge) => hitChance(edge, 0),
  rollMember(dice, bonus, { target, danger }) {
    const attempt = { bonus, target, danger };
    const result = roll(dice(TWO_D6), attempt);
    const effect = result.outcome === 'mixed' ? ` ${describeEffect(result)}` : '';
    return { passed: result.hit, look: LOOKS[result.outcome], why: explainAttempt(result, attempt) + effect };
  },
});

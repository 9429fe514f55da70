import { partyPlanner } from '../../../calculator/party/planner.ts';
import { range } from '../../../dice/range.ts';
import { CHECK_RULINGS, CRITICAL, DC, finalModifier } from '../parts/fields.ts';
import { cast } from '../rules/cast.ts';
import { D20, rerollTotal } from '../rules/check.ts';
import { DEFAULT_RULINGS } from '../rulings.ts';

export default partyPlanner({
  score: finalModifier('Modifier', 7),
  fields: { dc: DC, critical: CRITICAL },
  rulings: CHECK_RULINGS,
  setting: 'dc',
  harder: 'higher',
  // From out of reach of the best re-roll, to an automatic success.
  edges: [-rerollTotal(D20.high, 0) - 1, 0],
  usual: range(10, 30, 2),
  rule: 'magical-skill-check',
  passes(dice, edge, { critical, automatic, miscast, 'natural-20': natural20 }) {
    const rulings = { wandless: DEFAULT_RULINGS.wandless, automatic, miscast, 'natural-20': natural20 };
    return cast(dice, { bonus: edge, dc: 0, critical }, rulings).outcome === 'success';
  },
});

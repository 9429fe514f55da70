import { MORE_OPTIONS, partyPlanner } from '../../../calculator/planner/planner.ts';
import { range } from '../../../dice/range.ts';
import { castVerdict } from '../parts/cast.ts';
import { CHECK_RULINGS, CRITICAL, DC, finalModifier } from '../parts/fields.ts';
import { cast, castOdds } from '../rules/cast.ts';
import { D20, rerollTotal } from '../rules/check.ts';
import { DEFAULT_RULINGS } from '../rulings.ts';

export default partyPlanner({
  score: finalModifier('Modifier', 7),
  fields: { dc: DC, critical: { ...CRITICAL, fold: MORE_OPTIONS } },
  rulings: CHECK_RULINGS,
  setting: 'dc',
  harder: 'higher',
  // From out of reach of the best re-roll, to an automatic success.
  edges: [-rerollTotal(D20.high, 0) - 1, 0],
  usual: range(10, 30, 2),
  rule: 'magical-skill-check',
  passChance: (edge, values) =>
    castOdds({ bonus: edge, dc: 0, critical: values.critical }, { ...DEFAULT_RULINGS, ...values }).success,
  rollMember(dice, bonus, values) {
    const spell = { bonus, dc: values.dc, critical: values.critical };
    const { outcome, look, why, follows } = castVerdict(cast(dice, spell, { ...DEFAULT_RULINGS, ...values }), spell);
    const harms = outcome === 'miscast' || outcome === 'critical-failure';
    return { passed: outcome === 'success', outcome, look, why: harms ? `${why} ${follows}` : why };
  },
});

import { partyPlanner } from '../../../calculator/planner/planner.ts';
import { range } from '../../../dice/range.ts';
import { CHECK_RULINGS, degreesLook, DIFFICULTY, explainCheck, RATING } from '../parts/check.ts';
import { adviseTeamwork } from '../parts/teamwork.ts';
import { AUTOMATIC_FAILURE, AUTOMATIC_SUCCESS, check, successChance } from '../rules/check.ts';
import { D100 } from '../rules/dice.ts';

export default partyPlanner({
  score: RATING,
  fields: { difficulty: DIFFICULTY },
  rulings: CHECK_RULINGS,
  setting: 'difficulty',
  harder: 'lower',
  edges: [AUTOMATIC_SUCCESS, AUTOMATIC_FAILURE],
  usual: range(-40, 40, 10),
  rule: 'checks',
  passChance: successChance,
  rollMember(dice, rating, values) {
    const result = check(dice(D100), rating + values.difficulty, values);
    return { passed: result.success, look: degreesLook(result), why: explainCheck(result) };
  },
  advise(members, { difficulty }) {
    const ratings = members.map(({ score }) => score + difficulty);
    return ratings.length > 1 ? adviseTeamwork('Where one success is enough, the party', ratings) : undefined;
  },
});

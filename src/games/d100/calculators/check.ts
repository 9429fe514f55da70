import { calculator } from '../../../calculator/calculator.ts';
import { integer } from '../../../calculator/inputs/fields.ts';
import { group, type Outcome } from '../../../calculator/odds/outcomes.ts';
import { whatIf } from '../../../calculator/report/advice.ts';
import type { Tile } from '../../../calculator/report/report.ts';
import { chance } from '../../../dice/distribution.ts';
import { count, figure, signed } from '../../../dice/format.ts';
import { total } from '../../../dice/modifiers.ts';
import { range } from '../../../dice/range.ts';
import { CHECK_RULINGS, d100Faces, degreesKey, degreesLook, DIFFICULTY, explainCheck, RATING } from '../parts/check.ts';
import { adviseTeamwork } from '../parts/teamwork.ts';
import { AUTOMATIC_FAILURE, AUTOMATIC_SUCCESS, check, everyCheck, successChance } from '../rules/check.ts';
import type { Check, CheckRulings } from '../rules/check.ts';
import { asRolled, D100 } from '../rules/dice.ts';
import { HELPER_BONUS, scoreTerms } from '../rules/difficulty.ts';

const LOOKS = { success: { name: 'Success', tone: 'success' }, failure: { name: 'Failure', tone: 'failure' } } as const;

function finalRatingOf({ rating, difficulty, helpers }: Record<'rating' | 'difficulty' | 'helpers', number>): number {
  return total(scoreTerms(rating, difficulty, helpers));
}

/** From the best to the worst. */
function rankOf({ success, degrees }: Check): number {
  return success ? -degrees : degrees;
}

/** One check from each band of degrees, with the best first. */
function bandsIn(checks: readonly { value: Check }[]): Check[] {
  return [...new Map(checks.map(({ value }) => [rankOf(value), value])).values()];
}

function degreeOutcomes(rating: number, rulings: CheckRulings): Outcome<ReturnType<typeof degreesKey>>[] {
  const checks = everyCheck(rating, rulings);
  return bandsIn(checks).map((band) => ({
    key: degreesKey(band),
    look: degreesLook(band),
    rank: rankOf(band),
    chance: chance(checks, (each) => rankOf(each) === rankOf(band)),
  }));
}

/** The chance of at least each number of degrees on one side, with the fewest first. */
function ladder(success: boolean, rating: number, rulings: CheckRulings): Tile[] {
  const checks = everyCheck(rating, rulings);
  const bands = bandsIn(checks).filter((band) => band.success === success && band.degrees > 0);
  return (success ? bands.reverse() : bands).map(({ degrees }) => ({
    label: count(degrees, 'degree'),
    chance: chance(checks, (each) => each.success === success && each.degrees >= degrees),
  }));
}

function describeNeed(rating: number): string {
  if (rating <= AUTOMATIC_SUCCESS) return `Only ${asRolled(AUTOMATIC_SUCCESS)} succeeds`;
  return rating >= AUTOMATIC_FAILURE - 1 ? `Anything but ${AUTOMATIC_FAILURE} succeeds` : `You need ${rating} or under`;
}

export default calculator({
  title: 'Degrees of success',
  summary: 'The chance of success, and of each degree, for any rating, difficulty and number of helpers.',
  aliases: ['skill check odds', 'percentile roll', 'chance to succeed', 'dos calculator'],
  fields: {
    rating: RATING,
    difficulty: DIFFICULTY,
    helpers: integer('Helpers', 0, 10, 0, { hint: `${signed(HELPER_BONUS)} each` }),
  },
  rulings: CHECK_RULINGS,
  odds(values) {
    const rating = finalRatingOf(values);
    const success = successChance(rating);
    const outcome = group('Outcome', LOOKS, { success, failure: success.complement() });
    return { groups: { outcome, degrees: { title: 'Degrees', outcomes: degreeOutcomes(rating, values) } }, others: [] };
  },
  report(values) {
    const rating = finalRatingOf(values);
    const party = Array<number>(1 + Math.max(1, values.helpers)).fill(finalRatingOf({ ...values, helpers: 0 }));
    const plusOne = whatIf('+1', successChance(rating), successChance(rating + 1));
    return {
      answer: describeNeed(rating),
      detail: `d100 against a rating of ${figure(rating)}`,
      tiles: { title: 'Success by at least', items: ladder(true, rating, values) },
      advice: `${plusOne} ${adviseTeamwork(`A group of ${party.length} like this`, party)}`,
      terms: scoreTerms(values.rating, values.difficulty, values.helpers),
      pictures: [d100Faces('Every roll of the d100', rating, values)],
      more() {
        const rows = ladder(false, rating, values).map((tile) => [tile.label, { chance: tile.chance }]);
        return rows.length > 0 ? [{ kind: 'table', caption: 'Failure', head: ['By at least', 'Chance'], rows }] : [];
      },
    };
  },
  roll(values, dice) {
    const result = check(dice(D100), finalRatingOf(values), values);
    const done =
      result.degrees === 1
        ? 'The job is done, barely, with no extras.'
        : `The job is done, with ${count(result.degrees - 1, 'degree')} to spare.`;
    return {
      outcome: degreesKey(result),
      look: degreesLook(result),
      why: explainCheck(result),
      follows: result.success ? done : 'The attempt fails.',
      rule: result.automatic ? 'automatic-results' : result.success ? 'degrees-of-success' : 'degrees-of-failure',
    };
  },
  curves: ['rating', 'difficulty', 'helpers'],
  common: {
    caption: 'Chance of success, by difficulty',
    rows: ['rating', range(10, 90, 10)],
    columns: ['difficulty', range(-40, 40, 20)],
  },
});

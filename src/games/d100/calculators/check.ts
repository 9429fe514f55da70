import { calculator } from '../../../calculator/calculator.ts';
import { integer } from '../../../calculator/inputs/fields.ts';
import { group } from '../../../calculator/odds/outcomes.ts';
import { whatIf } from '../../../calculator/report/advice.ts';
import type { FacesBlock, Tile } from '../../../calculator/report/report.ts';
import { count, figure, signed, span } from '../../../dice/format.ts';
import { Fraction, sum } from '../../../dice/fraction.ts';
import { total } from '../../../dice/modifiers.ts';
import { range } from '../../../dice/range.ts';
import {
  CHECK_RULINGS,
  d100Faces,
  degreesKey,
  degreesLook,
  DIFFICULTY,
  explainCheck,
  LEGEND,
  RATING,
} from '../parts/check.ts';
import { adviseTeamwork } from '../parts/teamwork.ts';
import { AUTOMATIC_FAILURE, AUTOMATIC_SUCCESS, check, everyCheck, successChance } from '../rules/check.ts';
import type { Check, CheckRulings } from '../rules/check.ts';
import { asRolled, D100 } from '../rules/dice.ts';
import { HELPER_BONUS, scoreTerms } from '../rules/difficulty.ts';

const LOOKS = { success: { name: 'Success', tone: 'success' }, failure: { name: 'Failure', tone: 'failure' } } as const;

function finalRatingOf({ rating, difficulty, helpers }: Record<'rating' | 'difficulty' | 'helpers', number>): number {
  return total(scoreTerms(rating, difficulty, helpers));
}

/** The rolls that give one number of degrees. */
interface Band {
  readonly first: Check;
  readonly last: number;
  readonly chance: Fraction;
}

/** From the best to the worst. */
function bandsOf(rating: number, rulings: CheckRulings): Band[] {
  const checks = everyCheck(rating, rulings).map(({ value }) => value);
  const firsts = checks.filter(
    (each, at) => each.degrees !== checks[at - 1]?.degrees || each.success !== checks[at - 1]?.success,
  );
  return firsts.map((first, at) => {
    const end = firsts[at + 1]?.roll ?? checks.length;
    return { first, last: end - 1, chance: new Fraction(end - first.roll, checks.length) };
  });
}

/** The chance of at least each number of degrees on one side, with the fewest first. */
function ladder(bands: readonly Band[], success: boolean): Tile[] {
  const side = bands.filter(({ first }) => first.success === success && first.degrees > 0);
  return (success ? side.reverse() : side).map(({ first }, at, rising) => ({
    label: count(first.degrees, 'degree'),
    chance: sum(rising.slice(at).map(({ chance }) => chance)),
  }));
}

function bandFaces(bands: readonly Band[]): FacesBlock {
  const faces = bands.map(({ first, last }) => ({
    label: span(asRolled(first.roll), asRolled(last)),
    look: degreesLook(first),
  }));
  return {
    kind: 'faces',
    title: 'What each roll gives',
    columns: Math.ceil(faces.length / 2),
    faces,
    legend: LEGEND,
    banded: true,
  };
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
    const outcomes = bandsOf(rating, values).map(({ first, chance }) => ({
      key: degreesKey(first),
      look: degreesLook(first),
      rank: first.success ? -first.degrees : first.degrees,
      chance,
    }));
    const outcome = group('Outcome', LOOKS, { success, failure: success.complement() });
    return { groups: { outcome, degrees: { title: 'Degrees', outcomes } }, others: [] };
  },
  report(values) {
    const rating = finalRatingOf(values);
    const bands = bandsOf(rating, values);
    const party = Array<number>(1 + Math.max(1, values.helpers)).fill(finalRatingOf({ ...values, helpers: 0 }));
    const plusOne = whatIf('+1', successChance(rating), successChance(rating + 1));
    return {
      answer: describeNeed(rating),
      detail: `d100 against a rating of ${figure(rating)}`,
      tiles: { title: 'Chance of at least', items: ladder(bands, true) },
      advice: `${plusOne} ${adviseTeamwork(`A group of ${party.length} like this`, party)}`,
      terms: scoreTerms(values.rating, values.difficulty, values.helpers),
      pictures: [bandFaces(bands)],
      more() {
        const rows = ladder(bands, false).map((tile) => [tile.label, { chance: tile.chance }]);
        const failure = { kind: 'table', caption: 'Failure', head: ['By at least', 'Chance'], rows } as const;
        return [d100Faces('Every roll of the d100', rating, values), ...(rows.length > 0 ? [failure] : [])];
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

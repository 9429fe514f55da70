import { calculator } from '../../../calculator/calculator.ts';
import { integer, pick } from '../../../calculator/inputs/fields.ts';
import type { BarsBlock } from '../../../calculator/report/report.ts';
import { chance, grouped } from '../../../dice/distribution.ts';
import { count, figure, signed } from '../../../dice/format.ts';
import { Fraction, sum } from '../../../dice/fraction.ts';
import { total } from '../../../dice/modifiers.ts';
import { range } from '../../../dice/range.ts';
import { remembered } from '../../../dice/remembered.ts';
import { degreesKey, degreesLook, DIFFICULTY, explained, grid, RATING } from '../parts/check.ts';
import { AUTOMATIC_FAILURE, AUTOMATIC_SUCCESS, check, everyCheck, type CheckRulings } from '../rules/check.ts';
import { asRolled, D100 } from '../rules/dice.ts';
import { HELPER_BONUS, scoreTerms } from '../rules/difficulty.ts';
import { RULINGS } from '../rulings.ts';

type Odds = { success: Fraction; failure: Fraction } & Record<string, Fraction>;

function scoreOf({ rating, difficulty, helpers }: Record<'rating' | 'difficulty' | 'helpers', number>): number {
  return total(scoreTerms(rating, difficulty, helpers));
}

function oddsAt(score: number, rulings: CheckRulings): Odds {
  const checks = everyCheck(score, rulings);
  const success = chance(checks, (each) => each.success);
  const degrees = grouped(checks, degreesKey).map(({ value, weight }) => [value, new Fraction(weight, checks.length)]);
  return { success, failure: success.complement(), ...(Object.fromEntries(degrees) as Record<string, Fraction>) };
}

// A curve asks for nearly the same scores again at every edit.
const known = remembered<Odds>();

function needed(score: number): string {
  if (score <= AUTOMATIC_SUCCESS) return `Only ${asRolled(AUTOMATIC_SUCCESS)} succeeds`;
  return score >= AUTOMATIC_FAILURE - 1 ? `Anything but ${AUTOMATIC_FAILURE} succeeds` : `You need ${score} or under`;
}

/** Fewest degrees first, each with the chance of that many or more. */
function ladder(side: 'success' | 'failure', odds: Odds): BarsBlock {
  const keys = Object.keys(odds).filter((key) => key.startsWith(`${side}-`));
  const results = side === 'success' ? keys.reverse() : keys;
  const chances = results.map((_, at) => sum(results.slice(at).map((key) => odds[key] as Fraction)));
  return { kind: 'bars', title: `Degrees of ${side}`, results, running: { title: 'At least', chances } };
}

export default calculator({
  title: 'Degrees of success',
  summary: 'The chance of success, and of each degree, for any rating, difficulty and number of helpers.',
  aliases: ['skill check odds', 'percentile roll', 'chance to succeed', 'dos calculator'],
  fields: {
    rating: RATING,
    difficulty: { ...DIFFICULTY, hint: 'higher is easier' },
    helpers: integer('Helpers', 0, 10, 0, { hint: `${signed(HELPER_BONUS)} each` }),
  },
  rulings: pick(RULINGS, 'degrees', 'narrow-failure'),
  odds(values): Odds {
    const score = scoreOf(values);
    return known(`${score},${values.degrees},${values['narrow-failure']}`, () => Object.freeze(oddsAt(score, values)));
  },
  look: degreesLook,
  report(values, odds) {
    const score = scoreOf(values);
    return {
      answer: needed(score),
      detail: `d100 against a score of ${figure(score)}`,
      terms: scoreTerms(values.rating, values.difficulty, values.helpers),
      blocks: [
        grid('Every roll of the d100', score, values),
        { kind: 'bars', title: 'Outcome', results: ['success', 'failure'] },
        ladder('success', odds),
        ladder('failure', odds),
      ],
    };
  },
  roll(values, dice) {
    const result = check(dice(D100), scoreOf(values), values);
    const outcome = degreesKey(result);
    const done =
      result.degrees === 1
        ? 'The job is done, barely, with no extras.'
        : `The job is done, with ${count(result.degrees - 1, 'degree')} to spare.`;
    return {
      outcome,
      look: degreesLook(outcome),
      why: explained(result),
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

import { calculator } from '../../../calculator/calculator.ts';
import type { Problems } from '../../../calculator/inputs/draft.ts';
import { counter, integer, pick, type ValuesOf } from '../../../calculator/inputs/fields.ts';
import { group } from '../../../calculator/odds/outcomes.ts';
import { whatIf } from '../../../calculator/report/advice.ts';
import { count, figure, wholePercent } from '../../../dice/format.ts';
import type { Fraction } from '../../../dice/fraction.ts';
import { range } from '../../../dice/range.ts';
import { d100Faces, degreesKey, degreesLook, explainCheck, finalRating } from '../parts/check.ts';
import { AUTOMATIC_SUCCESS, check, type CheckRulings } from '../rules/check.ts';
import { D100 } from '../rules/dice.ts';
import { doneBy, progress } from '../rules/extended.ts';
import { DEFAULT_RULINGS, RULINGS } from '../rulings.ts';

const RATING = finalRating('Rating', 42);
const NEED = integer('Degrees needed', 1, 60, 5);
const ROLLS = integer('Rolls allowed', 1, 30, 5);
/** Earlier rolls may have been made at any rating, and under either ruling. */
const BEST_ROLL = check(AUTOMATIC_SUCCESS, RATING.max, { ...DEFAULT_RULINGS, degrees: 'one-plus' }).degrees;

const fields = {
  score: RATING,
  need: NEED,
  rolls: ROLLS,
  made: counter('Rolls made', ROLLS.max),
  gathered: counter('Degrees gathered', NEED.max - 1 + BEST_ROLL),
};
const rulings = pick(RULINGS, 'degrees');
type Values = ValuesOf<typeof fields & typeof rulings>;

const LOOKS = {
  finished: { name: 'Finished', tone: 'success' },
  unfinished: { name: 'Unfinished', tone: 'failure' },
} as const;

const HOUSE_RULE = {
  title: 'House rule',
  text: 'The passage sets no finish line. Here, degrees of success add up, and a failed roll costs only time.',
  rule: 'extended-rolls',
};

function rulingsOf({ degrees }: Values): CheckRulings {
  return { ...DEFAULT_RULINGS, degrees };
}

/** The chance of being done within so many more rolls. */
function doneWithin(values: Values): (more: number) => Fraction {
  return doneBy(values.score, Math.max(0, values.need - values.gathered), rulingsOf(values));
}

function rollsLeft({ rolls, made }: Values): number {
  return Math.max(0, rolls - made);
}

function endingOf(values: Values): string | undefined {
  if (values.gathered >= values.need) return 'Finished';
  return rollsLeft(values) === 0 ? 'Out of time' : undefined;
}

export default calculator({
  title: 'Extended rolls',
  summary: 'A house rule for long jobs: the chance of gathering enough degrees of success by each roll, with a tally.',
  aliases: ['crafting odds', 'long task', 'progress tracker', 'running tally'],
  fields,
  rulings,
  conflicts({ rolls, made, gathered }): Problems | false {
    if (made > rolls) return { rolls: `Rolls allowed cannot be fewer than the ${made} already made.` };
    return (
      gathered > made * BEST_ROLL && { gathered: `${count(made, 'roll')} cannot gather ${count(gathered, 'degree')}.` }
    );
  },
  odds(values) {
    const finished = doneWithin(values)(rollsLeft(values));
    return {
      groups: { outcome: group('Outcome', LOOKS, { finished, unfinished: finished.complement() }) },
      others: [],
    };
  },
  report(values) {
    const { score, need, rolls, made, gathered } = values;
    const [left, within, ending] = [rollsLeft(values), doneWithin(values), endingOf(values)];
    return {
      answer: ending ? 'Degrees gathered' : `Done within ${count(left, made > 0 ? 'more roll' : 'roll')}`,
      figure: ending && `${gathered} of ${need}`,
      detail: `House rule: gather ${count(need, 'degree')} with a rating of ${figure(score)}`,
      advice: ending === 'Finished' ? 'The job is done.' : whatIf('One more roll', within(left), within(left + 1)),
      warnings: [HOUSE_RULE],
      pictures: [
        {
          kind: 'bars',
          title: 'Done by each roll',
          outcomes: range(1, Math.min(left, 6)).map((part, _, { length }) => {
            const more = Math.ceil((left * part) / length);
            return { look: { name: `By roll ${made + more}`, tone: 'success' }, chance: within(more) };
          }),
        },
      ],
      more: () => [
        {
          kind: 'chart',
          title: 'Finished, roll by roll',
          axis: 'Roll',
          steps: range(made, rolls).map(String),
          layers: [{ look: LOOKS.finished, chances: range(0, left).map(within) }],
        },
        d100Faces('Each roll of the d100', score, rulingsOf(values)),
      ],
    };
  },
  roll(values, dice) {
    const result = check(dice(D100), values.score, rulingsOf(values));
    const changes = { made: values.made + 1, gathered: values.gathered + progress(result) };
    const gain = result.success ? `That makes ${changes.gathered} of ${values.need}.` : 'Only time is lost.';
    const ending = endingOf({ ...values, ...changes });
    return {
      outcome: degreesKey(result),
      look: degreesLook(result),
      why: explainCheck(result),
      follows: ending ? `${gain} ${ending}.` : gain,
      rule: 'extended-rolls',
      changes,
    };
  },
  standing(values) {
    const ending = endingOf(values);
    const tally = `${values.gathered} of ${count(values.need, 'degree')} after ${count(values.made, 'roll')}.`;
    const odds = wholePercent(doneWithin(values)(rollsLeft(values)));
    return {
      text: ending ? `${ending}: ${tally}` : `${tally} Chance to finish from here: ${odds}.`,
      begun: values.made > 0,
      over: ending !== undefined,
      restart: { made: 0, gathered: 0 },
    };
  },
  common: {
    caption: 'House rule: {need} degrees gathered, by rolls allowed',
    rows: ['score', range(20, 80, 10)],
    columns: ['rolls', [2, 3, 5, 8, 12]],
  },
});

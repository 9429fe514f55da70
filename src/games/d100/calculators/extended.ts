import { calculator } from '../../../calculator/calculator.ts';
import { integer, pick } from '../../../calculator/inputs/fields.ts';
import type { Look } from '../../../calculator/report/report.ts';
import { count, figure, percent } from '../../../dice/format.ts';
import { range } from '../../../dice/range.ts';
import { degreesKey, degreesLook, explained, finalScore, grid } from '../parts/check.ts';
import { check } from '../rules/check.ts';
import { D100 } from '../rules/dice.ts';
import { doneBy, progress } from '../rules/extended.ts';
import { DEFAULT_RULINGS, RULINGS } from '../rulings.ts';

const FINISHED: Look = { name: 'Finished', tone: 'success' };
const UNFINISHED: Look = { name: 'Unfinished', tone: 'failure' };

const HOUSE_RULE = {
  title: 'House rule',
  text: 'The book gives no finish line. Here, degrees of success add up, and a failed roll costs only time.',
  rule: 'extended-rolls',
};

export default calculator({
  title: 'Extended rolls',
  summary: 'A house rule for long jobs: the chance of gathering enough degrees of success by each roll, with a tally.',
  aliases: ['crafting odds', 'long task', 'progress tracker', 'running tally'],
  fields: {
    score: finalScore('Score', 42),
    need: integer('Degrees needed', 1, 60, 5),
    rolls: integer('Rolls allowed', 1, 30, 5),
  },
  rulings: pick(RULINGS, 'degrees'),
  odds({ score, need, rolls, degrees }) {
    const finished = doneBy(score, need, rolls, { ...DEFAULT_RULINGS, degrees })(rolls);
    return { finished, unfinished: finished.complement() };
  },
  look: (key) => (key === 'finished' ? FINISHED : UNFINISHED),
  report({ score, need, rolls, degrees }) {
    const rulings = { ...DEFAULT_RULINGS, degrees };
    const steps = range(0, rolls);
    const series = [{ look: FINISHED, chances: steps.map(doneBy(score, need, rolls, rulings)) }];
    return {
      answer: `Done within ${count(rolls, 'roll')}`,
      detail: `House rule: gather ${count(need, 'degree')} with a score of ${figure(score)}`,
      warnings: [HOUSE_RULE],
      blocks: [
        { kind: 'chart', title: 'Done by each roll', axis: 'Roll', steps: steps.map(String), series },
        { kind: 'bars', title: 'Outcome', results: ['finished', 'unfinished'] },
        grid('Each roll of the d100', score, rulings),
      ],
    };
  },
  roll({ score, need, degrees }, dice, { tally }) {
    const result = check(dice(D100), score, { ...DEFAULT_RULINGS, degrees });
    const [outcome, gain] = [degreesKey(result), progress(result)];
    const follows = gain > 0 ? `That makes ${tally + gain} of ${need}.` : 'Only time is lost.';
    return { outcome, look: degreesLook(outcome), why: explained(result), follows, rule: 'extended-rolls', gain };
  },
  track({ score, need, rolls, degrees }, run) {
    const left = rolls - run.rolls;
    const tally = `${run.tally} of ${count(need, 'degree')} after ${count(run.rolls, 'roll')}.`;
    if (run.tally >= need) return { status: `Finished: ${tally}`, over: true };
    if (left <= 0) return { status: `Out of time: ${tally}`, over: true };
    const odds = doneBy(score, need - run.tally, left, { ...DEFAULT_RULINGS, degrees })(left);
    return { status: `${tally} Chance to finish from here: ${percent(odds)}.`, over: false };
  },
  common: {
    caption: 'House rule: {need} degrees gathered, by rolls allowed',
    rows: ['score', range(20, 80, 10)],
    columns: ['rolls', [2, 3, 5, 8, 12]],
  },
});

import { calculator } from '../../../calculator/calculator.ts';
import { integer, list, modifier, type ValuesOf } from '../../../calculator/inputs/fields.ts';
import type { Block, Note, Row } from '../../../calculator/report/report.ts';
import { added, count, figure, signed } from '../../../dice/format.ts';
import { sum } from '../../../dice/fraction.ts';
import { range } from '../../../dice/range.ts';
import { DIVINATION_RANK, table, TARGET, WISDOM } from '../parts/roll.ts';
import { meets, TWO_D6, USUAL_TARGETS } from '../rules/roll.ts';
import { chartLength, passOdds } from '../rules/star-chart.ts';

const LONGEST = chartLength(WISDOM.max, DIVINATION_RANK.max);
const CHARTED = integer('Roll', TWO_D6.low * TWO_D6.count, TWO_D6.high * TWO_D6.count, 7);
const fold = 'Edit the chart';

const fields = {
  wisdom: WISDOM,
  rank: DIVINATION_RANK,
  modifier: modifier('Subject’s modifier', -6, 12, 1),
  target: TARGET,
  chart: list('Charted rolls', CHARTED, LONGEST, { fold, hint: 'in order, such as 7 9 4' }),
  used: integer('Rolls ticked off', 0, LONGEST, 0, { fold }),
};
type Values = ValuesOf<typeof fields>;

const PASS = { name: 'Passes', tone: 'success', mark: '✓' } as const;
const MISS = { name: 'Misses', tone: 'failure', mark: '✗' } as const;

function drawn({ chart, used, modifier: bonus, target }: Values): Block {
  const spent = Math.min(used, chart.length);
  const rows = chart.map((charted, at): Row => {
    const look = meets(charted, bonus, target) ? PASS : MISS;
    // Rolls are spent in order, so only the next can be ticked off and only the last put back.
    const actions = [
      ...(at === spent ? [{ label: 'Tick off', set: { used: spent + 1 } }] : []),
      ...(at === spent - 1 ? [{ label: 'Put back', set: { used: at } }] : []),
    ];
    const note = `${charted} ${added(bonus)} = ${figure(charted + bonus)}, ${look.name.toLowerCase()}${at < spent ? ', used' : ''}`;
    return { title: `Roll ${at + 1}`, figure: `${charted}`, note, look, done: at < spent, actions };
  });
  return { kind: 'rows', title: spent === chart.length ? 'Your chart is spent' : 'Your chart', rows };
}

function mismatch({ chart }: Values, length: number): Note[] {
  if (chart.length === 0 || chart.length === length) return [];
  const text = `This chart has ${count(chart.length, 'roll')}, but this Wisdom and rank give ${length}.`;
  return [{ title: 'Check the chart', text, rule: 'star-charts' }];
}

export default calculator({
  title: 'Star chart',
  summary:
    'Draw a star chart or type its dice, see which rolls pass, tick them off in order, and send it to the player.',
  aliases: ['draw a chart', 'pre-rolled dice tracker', 'star chart generator'],
  fields,
  rulings: {},
  odds({ wisdom, rank, modifier: bonus, target }) {
    const odds = passOdds(chartLength(wisdom, rank), bonus, target);
    return Object.fromEntries(odds.map((chance, passed) => [`passes-${passed}`, chance]));
  },
  look(key) {
    const passed = Number(key.split('-')[1]);
    return {
      name: passed === 0 ? 'None pass' : count(passed, 'passes', 'pass'),
      tone: passed === 0 ? 'failure' : 'success',
    };
  },
  headline: ({ wisdom, rank }) => `passes-${chartLength(wisdom, rank)}`,
  report(values, odds) {
    const { chart, modifier: bonus, target } = values;
    const length = chartLength(values.wisdom, values.rank);
    const passing = chart.filter((charted) => meets(charted, bonus, target)).length;
    const chances = Object.values(odds).map((_, at, all) => sum(all.slice(at)));
    const fresh = length === 0 ? 'No chart, so no rolls pass' : `Every roll in a chart of ${length} passes`;
    return {
      answer: chart.length > 0 ? 'Rolls on this chart that pass' : fresh,
      figure: chart.length > 0 ? `${passing} of ${chart.length}` : undefined,
      detail: `${chart.length > 0 ? chart.join(', ') : '2d6'}, each ${signed(bonus)} against ${target}`,
      warnings: mismatch(values, length),
      blocks: [
        ...(chart.length > 0 ? [drawn(values)] : []),
        table({ bonus, target, danger: 'dangerous' }),
        { kind: 'bars', title: 'A fresh chart', results: Object.keys(odds), running: { title: 'At least', chances } },
      ],
    };
  },
  rollLabel: 'Draw the chart',
  fills: true,
  roll({ wisdom, rank, modifier: bonus, target }, dice) {
    const chart = range(1, chartLength(wisdom, rank)).map((place) => dice(TWO_D6, `2d6 no. ${place}`));
    const passing = chart.filter((charted) => meets(charted, bonus, target)).length;
    const rolled = { outcome: `passes-${passing}`, rule: 'star-charts' };
    if (chart.length === 0)
      return { ...rolled, look: { name: 'No chart', tone: 'failure' }, why: 'Wisdom + rank is below 1.' };
    return {
      ...rolled,
      look: { name: chart.join(', '), tone: 'neutral' },
      why: 'The stars give these, in this order.',
      follows: 'They stand in for the subject’s next rolls in that pursuit, for one expedition.',
      set: { chart, used: 0 },
    };
  },
  common: {
    caption: 'Every roll passes, with Wisdom {wisdom} and Divination {rank}, by target',
    rows: ['modifier', range(-1, 4)],
    columns: ['target', range(USUAL_TARGETS.low, USUAL_TARGETS.high)],
  },
});

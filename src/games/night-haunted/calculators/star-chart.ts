import { calculator } from '../../../calculator/calculator.ts';
import { integer, list, modifier, type ValuesOf } from '../../../calculator/inputs/fields.ts';
import { whatIf } from '../../../calculator/report/advice.ts';
import type { Action, FacesBlock, Note, Report, RowsBlock } from '../../../calculator/report/report.ts';
import { added, count, figure, signed } from '../../../dice/format.ts';
import { sum } from '../../../dice/fraction.ts';
import { range } from '../../../dice/range.ts';
import { DIVINATION_RANK, TARGET, twoD6Faces, WISDOM } from '../parts/roll.ts';
import { hitChance, meets, TWO_D6, USUAL_TARGETS } from '../rules/roll.ts';
import { chartLength, passOdds } from '../rules/star-chart.ts';

const LONGEST = chartLength(WISDOM.max, DIVINATION_RANK.max);
const CHARTED = integer('Roll', TWO_D6.low * TWO_D6.count, TWO_D6.high * TWO_D6.count, 7);
const MODIFIER = modifier('Subject’s modifier', -6, 12, 1);
const fold = 'Edit the chart';

const fields = {
  wisdom: WISDOM,
  rank: DIVINATION_RANK,
  modifier: MODIFIER,
  target: TARGET,
  chart: list('Charted rolls', CHARTED, LONGEST, { fold, hint: 'in order, such as 7 9 4', shownElsewhere: true }),
  used: integer('Rolls ticked off', 0, LONGEST, 0, { fold, shownElsewhere: true }),
  'used-modifiers': list('Modifiers of the used rolls', MODIFIER, LONGEST, { progress: true }),
  'used-targets': list('Targets of the used rolls', TARGET, LONGEST, { progress: true }),
};
type Values = ValuesOf<typeof fields>;

const PASS = { name: 'Passes', tone: 'success', mark: '✓' } as const;
const MISS = { name: 'Misses', tone: 'failure', mark: '✗' } as const;

/** What each used roll was spent against. Where a link does not say, that is the present modifier and target. */
function spentAgainst(values: Values): Pick<Values, 'used-modifiers' | 'used-targets'> {
  const spent = values.chart.slice(0, values.used);
  return {
    'used-modifiers': spent.map((_, at) => values['used-modifiers'][at] ?? values.modifier),
    'used-targets': spent.map((_, at) => values['used-targets'][at] ?? values.target),
  };
}

function readChart(values: Values): { charted: number; passes: boolean; sum: string }[] {
  const spent = spentAgainst(values);
  return values.chart.map((charted, at) => {
    const [bonus, target] = [
      spent['used-modifiers'][at] ?? values.modifier,
      spent['used-targets'][at] ?? values.target,
    ];
    const passes = meets(charted, bonus, target);
    return {
      charted,
      passes,
      sum: `${charted} ${added(bonus)} = ${figure(charted + bonus)}, ${passes ? 'meets' : 'misses'} ${target}`,
    };
  });
}

function chartRows(values: Values): RowsBlock {
  const spent = Math.min(values.used, values.chart.length);
  const setUsed = (label: string, done: string, used: number): Action => ({
    label,
    done,
    set: { used, ...spentAgainst({ ...values, ...spentAgainst(values), used }) },
  });
  const rows = readChart(values).map(({ charted, passes, sum: note }, at) => ({
    title: `Roll ${at + 1}${at < spent ? ', used' : ''}`,
    figure: `${charted}`,
    note,
    look: passes ? PASS : MISS,
    done: at < spent,
    // Rolls are spent in order, so only the next can be ticked off and only the last put back.
    actions: [
      ...(at === spent ? [setUsed('Tick off', `Ticked off roll ${at + 1}.`, at + 1)] : []),
      ...(at === spent - 1 ? [setUsed('Put back', `Put back roll ${at + 1}.`, at)] : []),
    ],
  }));
  return { kind: 'rows', title: 'Your chart', rows };
}

function mismatch({ chart }: Values, length: number): Note[] {
  if (chart.length === length) return [];
  const text = `This chart has ${count(chart.length, 'roll')}, but this Wisdom and rank give ${length}.`;
  return [{ title: 'Check the chart', text, rule: 'star-charts' }];
}

function drawnReport(values: Values, length: number): Report {
  const all = readChart(values);
  const left = all.slice(values.used);
  const counted = left.length > 0 ? left : all;
  const begun = left.length > 0 ? 'Rolls left that pass' : 'The chart is spent. Rolls that passed';
  return {
    answer: values.used > 0 ? begun : 'Rolls on this chart that pass',
    figure: `${counted.filter(({ passes }) => passes).length} of ${counted.length}`,
    detail: `${counted.map(({ charted }) => charted).join(', ')}${left.length > 0 ? `, each ${signed(values.modifier)} against ${values.target}` : ''}`,
    advice: left[0] ? `Next: ${left[0].sum}.` : 'The subject rolls their own dice again.',
    warnings: mismatch(values, length),
    pictures: [chartRows(values)],
  };
}

export default calculator({
  title: 'Star chart',
  summary:
    'Draw a star chart or type its dice, see which rolls pass, tick them off in order, and send it to the player.',
  aliases: ['draw a chart', 'pre-rolled dice tracker', 'star chart generator'],
  fields,
  rulings: {},
  odds({ wisdom, rank, modifier: bonus, target }) {
    const length = chartLength(wisdom, rank);
    const outcomes = passOdds(length, bonus, target).map((chance, passed) => ({
      key: `passes-${passed}` as const,
      look: passed === 0 ? { ...MISS, name: 'None pass' } : { ...PASS, name: count(passed, 'passes', 'pass') },
      chance,
    }));
    return { groups: { fresh: { title: 'A fresh chart', outcomes } }, others: [], headline: `passes-${length}` };
  },
  report(values, { groups: { fresh } }) {
    const { modifier: bonus, target } = values;
    const length = chartLength(values.wisdom, values.rank);
    const atLeast = fresh.outcomes.slice(1).map(({ look }, at, all) => ({
      look: { name: look.name, tone: look.tone },
      chance: sum(all.slice(at).map(({ chance }) => chance)),
    }));
    const ladder = { kind: 'bars', title: 'On a fresh chart, at least', outcomes: atLeast } as const;
    const faces = (): FacesBlock => twoD6Faces({ bonus, target, danger: 'dangerous' });
    const drawing = {
      rollLabel: 'Draw the chart',
      setUp: `Wisdom ${signed(values.wisdom)}, rank ${signed(values.rank)}`,
    };
    if (values.chart.length > 0) return { ...drawnReport(values, length), ...drawing, more: () => [ladder, faces()] };
    return {
      answer: length === 0 ? 'Wisdom and rank give no chart' : `Every roll in a chart of ${length} passes`,
      figure: length === 0 ? '' : undefined,
      detail: `2d6, each ${signed(bonus)} against ${target}`,
      advice: whatIf('+1', hitChance(bonus, target).power(length), hitChance(bonus + 1, target).power(length)),
      ...drawing,
      pictures: [ladder],
      more: () => [faces()],
    };
  },
  roll(values, dice) {
    const { wisdom, rank, modifier: bonus, target } = values;
    const chart = range(1, chartLength(wisdom, rank)).map((place) => dice(TWO_D6, `2d6 no. ${place}`));
    const passing = chart.filter((charted) => meets(charted, bonus, target)).length;
    const noted = values['used-modifiers'].length + values['used-targets'].length > 0;
    const verdict = { outcome: `passes-${passing}`, rule: 'star-charts' };
    if (chart.length === 0)
      return { ...verdict, look: { name: 'No chart', tone: 'failure' }, why: 'Wisdom + rank is below 1.' };
    return {
      ...verdict,
      look: { name: chart.join(', '), tone: 'neutral' },
      why: 'The stars give these, in this order.',
      follows: 'They stand in for the subject’s next rolls in that pursuit, for one expedition.',
      changes: { chart, used: 0, ...(noted && spentAgainst({ ...values, used: 0 })) },
    };
  },
  settle: spentAgainst,
  common: {
    caption: 'Every roll passes, with Wisdom {wisdom} and Divination {rank}, by target',
    rows: ['modifier', range(-1, 4)],
    columns: ['target', range(USUAL_TARGETS.low, USUAL_TARGETS.high)],
  },
});

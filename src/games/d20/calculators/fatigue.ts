import { calculator } from '../../../calculator/calculator.ts';
import { integer } from '../../../calculator/inputs/fields.ts';
import type { Look } from '../../../calculator/report/report.ts';
import { count, percent, signed } from '../../../dice/format.ts';
import type { Fraction } from '../../../dice/fraction.ts';
import { range } from '../../../dice/range.ts';
import { setUp, strip, told } from '../parts/cast.ts';
import { CASTING_FIELDS, CASTING_RULINGS } from '../parts/fields.ts';
import { cast, castOdds } from '../rules/cast.ts';
import { fatigueRun } from '../rules/fatigue-run.ts';
import { FATIGUE_STEPS, shifted, tires, type Fatigue } from '../rules/fatigue.ts';
import { bonusTerms, FATIGUE_PENALTIES, spellOf } from '../rules/modifiers.ts';
import { RULINGS } from '../rulings.ts';

const LOOKS: Record<Fatigue, Look> = {
  none: { name: 'No fatigue', tone: 'success', mark: '✓' },
  winded: { name: 'Winded', tone: 'mixed', mark: 'W', pale: true },
  fatigued: { name: 'Fatigued', tone: 'mixed', mark: 'F' },
  exhausted: { name: 'Exhausted', tone: 'harm', mark: 'E' },
  unconscious: { name: 'Unconscious', tone: 'critical', mark: 'U' },
};

export default calculator({
  title: 'Fatigue tracker',
  summary:
    'How tired a run of casts leaves a caster, and a tracker in which each miscast changes the next cast’s odds.',
  aliases: ['fatigue odds', 'run of casts', 'chance of passing out', 'miscast tracker'],
  fields: { casts: integer('Casts', 1, 50, 10), ...CASTING_FIELDS },
  rulings: { ...CASTING_RULINGS, tiring: RULINGS.tiring },
  odds(values) {
    const run = fatigueRun(values, values.casts, values);
    return Object.fromEntries(FATIGUE_STEPS.map((state) => [state, run(values.casts, state)])) as Record<
      Fatigue,
      Fraction
    >;
  },
  look: (key) => LOOKS[key as Fatigue],
  headline: ({ fatigue }) => fatigue,
  report(values, odds) {
    const run = fatigueRun(values, values.casts, values);
    const steps = range(0, values.casts);
    const series = FATIGUE_STEPS.map((state) => ({
      look: LOOKS[state],
      chances: steps.map((after) => run(after, state)),
    }));
    return {
      answer: `${values.fatigue === 'none' ? 'Still fresh' : `No worse than ${values.fatigue}`} after ${count(values.casts, 'cast')}`,
      detail: `${setUp(spellOf(values))}. Unconscious by then: ${percent(odds.unconscious)}`,
      terms: bonusTerms(values),
      blocks: [
        { kind: 'chart', title: 'Fatigue, cast by cast', axis: 'Cast', steps: steps.map(String), series },
        { kind: 'bars', title: 'At the end', results: FATIGUE_STEPS },
        { ...strip(spellOf(values), values), title: 'The first cast’s d20' },
      ],
    };
  },
  rollLabel: 'Cast',
  roll(values, dice, { tally }) {
    const fatigue = shifted(values.fatigue, tally);
    if (fatigue === 'unconscious')
      return { outcome: fatigue, look: LOOKS[fatigue], why: 'The caster cannot cast.', rule: 'fatigue' };
    const spell = spellOf({ ...values, fatigue });
    const result = cast(dice, spell, values);
    const rolled = told(result, spell);
    if (!tires(result, values.tiring)) return rolled;
    return { ...rolled, follows: `${rolled.follows} The caster is now ${shifted(fatigue, 1)}.`, gain: 1 };
  },
  startsFrom: 'fatigue',
  track(values, { rolls, tally }) {
    const fatigue = shifted(values.fatigue, tally);
    const after = `after ${count(rolls, 'cast')}`;
    if (fatigue === 'unconscious') return { status: `Unconscious ${after}.`, over: true };
    const odds = castOdds(spellOf({ ...values, fatigue }), values);
    const state =
      fatigue === 'none' ? LOOKS.none.name : `${LOOKS[fatigue].name} (${signed(FATIGUE_PENALTIES[fatigue])})`;
    return {
      status: `${state} ${after}. Next cast: ${percent(odds.success)} success, ${percent(odds.miscast)} miscast.`,
      over: false,
    };
  },
  common: {
    caption: 'After a run of casts at {modifier} against DC {dc}',
    rows: ['casts', [1, 3, 5, 10, 20, 30]],
    results: FATIGUE_STEPS,
  },
});

import { calculator } from '../../../calculator/calculator.ts';
import { choice, counter, integer, mapValues, type ValuesOf } from '../../../calculator/inputs/fields.ts';
import { group, type Look } from '../../../calculator/odds/outcomes.ts';
import type { ChartBlock, Report } from '../../../calculator/report/report.ts';
import { count, signed, titled, wholePercent } from '../../../dice/format.ts';
import { range } from '../../../dice/range.ts';
import { castVerdict, d20Faces, describeNeed, describeSetUp } from '../parts/cast.ts';
import { CASTING_FIELDS, CASTING_RULINGS } from '../parts/fields.ts';
import { cast, castOdds } from '../rules/cast.ts';
import { FATIGUE_STEPS, shifted, tires, type Fatigue } from '../rules/fatigue.ts';
import { bonusTerms, FATIGUE_PENALTIES, spellOf } from '../rules/modifiers.ts';
import { castsUntil, fatigueAfter, tiringChance } from '../rules/tiring.ts';
import { RULINGS } from '../rulings.ts';

const LOOKS: Record<Fatigue, Look> = {
  none: { name: 'No fatigue', tone: 'success', mark: '✓' },
  winded: { name: 'Winded', tone: 'mixed', mark: 'W', pale: true },
  fatigued: { name: 'Fatigued', tone: 'mixed', mark: 'F' },
  exhausted: { name: 'Exhausted', tone: 'harm', mark: 'E' },
  unconscious: { name: 'Unconscious', tone: 'critical', mark: 'U' },
};

const { fold } = CASTING_FIELDS.fatigue;
const fields = {
  ...CASTING_FIELDS,
  wand: { ...CASTING_FIELDS.wand, fold },
  fatigue: choice(
    'Fatigue now',
    mapValues(LOOKS, (_, state) => titled(state)),
    'none',
  ),
  casts: integer('Casts to come', 1, 50, 10),
  made: counter('Casts made', 10_000),
  tired: counter('Steps of fatigue taken', FATIGUE_STEPS.length - 1),
};
const rulings = { ...CASTING_RULINGS, tiring: RULINGS.tiring };
type Values = ValuesOf<typeof fields & typeof rulings>;

function advise(values: Values): string {
  const state = values.fatigue === 'exhausted' ? 'unconscious' : 'exhausted';
  const casts = castsUntil(values, state);
  if (casts === undefined) return `This spell can never leave the caster ${state}.`;
  return `More likely than not to be ${state} after ${count(casts, values.made > 0 ? 'more cast' : 'cast')}.`;
}

function chartOf(values: Values): ChartBlock {
  const [after, steps] = [fatigueAfter(values), range(0, values.casts)];
  const layers = FATIGUE_STEPS.map((state) => ({
    look: LOOKS[state],
    chances: steps.map((casts) => after(casts, state)),
  }));
  return { kind: 'chart', title: 'Fatigue, cast by cast', axis: 'Casts from now', steps: steps.map(String), layers };
}

/** Only a caster who is tired, and awake, has a rest to take. */
function onwardFrom(fatigue: Fatigue): Report['onward'] {
  const rests = fatigue !== 'none' && fatigue !== 'unconscious';
  return { label: 'Recovery time', calculator: 'recovery', query: rests ? `fatigue=${fatigue}` : '' };
}

const UNCONSCIOUS: Report = {
  answer: 'Unconscious',
  figure: '',
  detail: 'The caster cannot cast',
  advice: 'The rules for waking are not in our copy.',
  rollLabel: 'Cast',
  onward: onwardFrom('unconscious'),
  pictures: [],
};

export default calculator({
  title: 'Fatigue tracker',
  summary:
    'How tired a run of casts leaves a caster, and a tracker in which each miscast changes the next cast’s odds.',
  aliases: ['fatigue odds', 'run of casts', 'chance of passing out', 'miscast tracker'],
  fields,
  rulings,
  conflicts: ({ fatigue, made, tired }) =>
    tired > Math.min(made, FATIGUE_STEPS.indexOf(fatigue)) && {
      tired: `${count(made, 'cast')} cannot take ${count(tired, 'step')} to end at “${fatigue}”.`,
    },
  odds(values) {
    const after = fatigueAfter(values);
    const chances = mapValues(LOOKS, (_, state) => after(values.casts, state));
    const title = `After ${count(values.casts, values.made > 0 ? 'more cast' : 'cast')}`;
    return { groups: { end: group(title, LOOKS, chances) }, others: [], headline: values.fatigue };
  },
  report(values, odds) {
    const { fatigue } = values;
    if (fatigue === 'unconscious') return UNCONSCIOUS;
    const casting = { ...values, fatigue };
    const spell = spellOf(casting);
    const outlook = `${fatigue === 'none' ? 'Still fresh' : `No worse than ${fatigue}`} after ${count(values.casts, 'cast')}`;
    return {
      answer: values.made > 0 ? `${LOOKS[fatigue].name}. ${describeNeed(spell, values)}` : outlook,
      figure: values.made > 0 ? castOdds(spell, values).success : undefined,
      detail: `${describeSetUp(spell)}, which tires ${wholePercent(tiringChance(values, fatigue))} of the time`,
      setUp: describeSetUp(spell),
      advice: advise(values),
      rollLabel: 'Cast',
      onward: onwardFrom(fatigue),
      terms: bonusTerms(casting),
      pictures: [{ kind: 'bars', ...odds.groups.end }],
      more: () => [chartOf(values), { ...d20Faces(spell, values), title: 'The next cast’s d20' }],
    };
  },
  roll(values, dice) {
    // Only the form asks what an unconscious caster would throw, to keep its box in place.
    const spell = spellOf({ ...values, fatigue: values.fatigue === 'unconscious' ? 'exhausted' : values.fatigue });
    const result = cast(dice, spell, values);
    const verdict = castVerdict(result, spell);
    const made = Math.min(values.made + 1, fields.made.max);
    if (!tires(result, values.tiring)) return { ...verdict, changes: { made } };
    const fatigue = shifted(values.fatigue, 1);
    const follows = `${verdict.follows} The caster is now ${fatigue}.`;
    return { ...verdict, follows, changes: { made, fatigue, tired: values.tired + 1 } };
  },
  standing(values) {
    const { fatigue, made, tired } = values;
    const after = `after ${count(made, 'cast')}.`;
    const series = { begun: made > 0, restart: { fatigue: shifted(fatigue, -tired), made: 0, tired: 0 } };
    if (fatigue === 'unconscious') return { ...series, text: `Unconscious ${after}`, over: true };
    const penalty = fatigue === 'none' ? '' : ` (${signed(FATIGUE_PENALTIES[fatigue])})`;
    const next = `The next tires ${wholePercent(tiringChance(values, fatigue))} of the time.`;
    return { ...series, text: `${LOOKS[fatigue].name}${penalty} ${after} ${next}`, over: false };
  },
  // A state that is set by hand is where the next casts start from.
  settle: (_, edited) => (edited === 'fatigue' ? { tired: 0 } : {}),
  common: {
    caption: 'After a run of casts at {modifier} against DC {dc}',
    rows: ['casts', [1, 3, 5, 10, 20, 30]],
    results: FATIGUE_STEPS,
  },
});

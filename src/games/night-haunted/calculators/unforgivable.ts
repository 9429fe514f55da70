import { calculator, type Rolled } from '../../../calculator/calculator.ts';
import { choice, integer, mapValues, modifier, toggle, type ValuesOf } from '../../../calculator/inputs/fields.ts';
import type { Block, Look, Note } from '../../../calculator/report/report.ts';
import { count } from '../../../dice/format.ts';
import type { Fraction } from '../../../dice/fraction.ts';
import { total, type Term } from '../../../dice/modifiers.ts';
import { range } from '../../../dice/range.ts';
import { presenceRoll } from '../parts/presence.ts';
import { explained, LOOKS, needed, setUp, table } from '../parts/roll.ts';
import { roll, rollOdds, TWO_D6, type Attempt, type Outcome } from '../rules/roll.ts';
import { MASTER, UNTRAINED } from '../rules/skills.ts';
import { casting, controlKept, CURSE_TARGETS, CURSES, holding, SHADOW_GAIN } from '../rules/unforgivables.ts';

const { low, middle, high } = CURSE_TARGETS;
const TARGETS = [low, middle, high];

const fields = {
  curse: choice(
    'Curse',
    mapValues(CURSES, ({ name }) => name),
    'crucio',
  ),
  shadow: integer('Shadow', 0, 12, 0),
  curses: modifier('Curses skill', UNTRAINED, MASTER, 1),
  modifier: modifier('Other modifiers', -6, 6, 0),
  target: integer('Target', low, high, middle, { step: middle - low }),
  holds: integer('Rolls to keep control', 0, 10, 1),
  holding: toggle('Rolling to keep control, not to cast'),
  hogwarts: toggle('Inside Castle Hogwarts'),
};
type Values = ValuesOf<typeof fields>;

const KEPT: Look = { name: 'Control kept', tone: 'success' };
const PRESENCE = presenceRoll('A player character casting this in the castle');

function termsOf({ shadow, curses, modifier: other }: Values): Term[] {
  return [
    { label: 'Shadow', value: shadow },
    { label: 'Curses', value: curses },
    { label: 'other', value: other },
  ];
}

function attemptOf(values: Values): Attempt {
  return casting(total(termsOf(values)), values.target);
}

function asShadowGrows(values: Values): Block {
  const rows = range(fields.shadow.min, fields.shadow.max).map((shadow) => [
    { text: `${shadow}`, number: shadow, current: shadow === values.shadow },
    ...TARGETS.map((target) => ({
      chance: rollOdds(attemptOf({ ...values, shadow, target })).success,
      current: shadow === values.shadow && target === values.target,
    })),
  ]);
  return {
    kind: 'table',
    caption: 'Full effect as Shadow grows',
    head: ['Shadow', ...TARGETS.map((target) => `${target}+`)],
    rows,
    heat: true,
  };
}

function held(thrown: number, attempt: Attempt): Rolled {
  const result = roll(thrown, attempt);
  return {
    outcome: result.outcome,
    look: LOOKS[result.outcome],
    why: `${explained(result, attempt)} That counts the Shadow from the cast.`,
    follows: `${result.hit ? 'You keep control' : 'Control ends'}, and you gain no more Shadow.`,
    rule: 'imperio',
  };
}

export default calculator({
  title: 'Unforgivable Curses',
  summary: 'The odds of Crucio, Imperio and Avada Kedavra at each target as Shadow grows, and of keeping Imperio.',
  aliases: ['curse odds', 'shadow odds', 'keep control odds'],
  fields,
  rulings: {},
  odds(values): { success: Fraction; mixed: Fraction } & Record<string, Fraction> {
    const { success, mixed } = rollOdds(attemptOf(values));
    return {
      success,
      mixed,
      ...(values.curse === 'imperio' && { 'control-kept': controlKept(attemptOf(values), values.holds) }),
    };
  },
  look: (key) => (key === 'control-kept' ? KEPT : LOOKS[key as Outcome]),
  unused: ({ curse }) => (curse === 'imperio' ? [] : ['holds', 'holding']),
  report(values) {
    const [attempt, curse] = [attemptOf(values), CURSES[values.curse]];
    const keeping: Note = {
      title: 'Keeping control',
      text: `${needed(holding(attempt))} on each later roll. Through the cast${values.holds > 0 ? ` and ${count(values.holds, 'such roll')}` : ' alone'}:`,
      result: 'control-kept',
      rule: 'imperio',
    };
    const notes = [
      { title: 'Full effect', text: curse.success, rule: values.curse },
      { title: 'Mixed effect', text: curse.mixed },
      ...(values.curse === 'imperio' ? [keeping] : []),
    ];
    const explain = {
      title: 'First, explain',
      text: `Tell the Referee ${curse.explain}. That sets the target.`,
      rule: 'unforgivable-curses',
    };
    return {
      answer: needed(attempt),
      detail: `${curse.name} at full effect: ${setUp(attempt)}`,
      terms: termsOf(values),
      warnings: [explain, ...(values.hogwarts ? [PRESENCE] : [])],
      blocks: [
        table(attempt),
        { kind: 'bars', title: 'Outcome', results: ['success', 'mixed'] },
        { kind: 'notes', notes },
        asShadowGrows(values),
      ],
    };
  },
  roll(values, dice) {
    if (values.curse === 'imperio' && values.holding) return held(dice(TWO_D6), holding(attemptOf(values)));
    const result = roll(dice(TWO_D6), attemptOf(values));
    const effect = CURSES[values.curse][result.hit ? 'success' : 'mixed'];
    const shadow = `Gain ${SHADOW_GAIN} Shadow, making ${values.shadow + SHADOW_GAIN}.`;
    return {
      outcome: result.outcome,
      look: LOOKS[result.outcome],
      why: explained(result, attemptOf(values)),
      follows: [effect, shadow, ...(values.hogwarts ? [PRESENCE.text] : [])].join(' '),
      rule: values.curse,
    };
  },
  common: {
    caption: 'Full effect with Curses {curses}, by target',
    rows: ['shadow', range(0, 6)],
    columns: ['target', TARGETS],
  },
});

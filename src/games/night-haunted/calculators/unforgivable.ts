import { calculator } from '../../../calculator/calculator.ts';
import {
  choice,
  counter,
  integer,
  mapValues,
  modifier,
  toggle,
  type ValuesOf,
} from '../../../calculator/inputs/fields.ts';
import { group, result } from '../../../calculator/odds/outcomes.ts';
import type { Block } from '../../../calculator/report/report.ts';
import type { Verdict } from '../../../calculator/rolls/roll.ts';
import { count, wholePercent } from '../../../dice/format.ts';
import { NEVER, type Fraction } from '../../../dice/fraction.ts';
import { total, type Term } from '../../../dice/modifiers.ts';
import { range } from '../../../dice/range.ts';
import { presenceRoll } from '../parts/presence.ts';
import {
  advisePlusOne,
  DEAF,
  deafTerms,
  describeNeed,
  describeSetUp,
  explainAttempt,
  LOOKS,
  twoD6Faces,
} from '../parts/roll.ts';
import { roll, rollOdds, TWO_D6, type Attempt } from '../rules/roll.ts';
import { MASTER, UNTRAINED } from '../rules/skills.ts';
import { casting, controlHeld, controlKept, CURSE_TARGETS, CURSES, SHADOW_GAIN } from '../rules/unforgivables.ts';

const { low, middle, high } = CURSE_TARGETS;
const TARGETS = [low, middle, high];

const fields = {
  curse: choice(
    'Curse',
    mapValues(CURSES, ({ name }) => name),
    'crucio',
  ),
  shadow: integer('Shadow now', 0, 12, 0),
  // Our copy sets Shadow no limit, so casts past the end of that field's range are counted here.
  'more-shadow': integer('Shadow beyond that', 0, 99, 0),
  curses: modifier('Curses skill', UNTRAINED, MASTER, 1),
  target: integer('Target', low, high, middle, { step: middle - low }),
  modifier: modifier('Other modifiers', -6, 6, 0),
  holds: integer('Rolls to keep control', 0, 10, 1),
  holding: toggle('Rolling to keep control, not to cast'),
  hogwarts: toggle('Inside Castle Hogwarts'),
  deaf: DEAF,
  held: counter('Rolls counted down', 10),
  lost: toggle('Control is lost', { progress: true }),
};
type Values = ValuesOf<typeof fields>;

const PRESENCE = presenceRoll('A player character casting this in the castle');

function shadowOf(values: Values): number {
  return values.shadow + values['more-shadow'];
}

function isHolding({ curse, holding }: Values): boolean {
  return curse === 'imperio' && holding;
}

function termsOf(values: Values): Term[] {
  return [
    { label: 'Shadow', value: shadowOf(values) },
    { label: 'Curses', value: values.curses },
    { label: 'other', value: values.modifier },
    ...deafTerms(values.deaf),
  ];
}

function attemptOf(values: Values): Attempt {
  return casting(total(termsOf(values)), values.target);
}

function keptChance(values: Values): Fraction {
  if (!values.holding) return controlKept(attemptOf(values), values.holds);
  return values.lost ? NEVER : controlHeld(attemptOf(values), values.holds);
}

function asShadowGrows(values: Values): Block {
  const rows = range(fields.shadow.min, fields.shadow.max).map((shadow) => [
    { text: `${shadow}`, number: shadow, current: shadow === shadowOf(values) },
    ...TARGETS.map((target) => ({
      chance: rollOdds(attemptOf({ ...values, shadow, 'more-shadow': 0, target })).success,
      current: shadow === shadowOf(values) && target === values.target,
    })),
  ]);
  const head = ['Shadow', ...TARGETS.map((target) => `${target}+`)];
  return { kind: 'table', caption: 'Full effect as Shadow grows', head, rows, heat: true };
}

function adviseOnControl(values: Values): string {
  if (values.curse !== 'imperio' || values.holds === 0) return '';
  const through = `${values.holding ? '' : 'the cast and '}${count(values.holds, 'more roll')}`;
  return ` Control lasts through ${through} ${wholePercent(keptChance(values))} of the time.`;
}

function afterHold(values: Values, hit: boolean): Partial<Verdict<Values>> {
  if (!hit)
    return {
      look: { name: 'Control ends', tone: 'mixed' },
      follows: 'You gain no more Shadow.',
      changes: { lost: true },
    };
  const counted = Math.min(1, values.holds);
  return {
    follows: 'You keep control, and you gain no more Shadow.',
    changes: { holds: values.holds - counted, held: Math.min(values.held + counted, fields.held.max) },
  };
}

function afterCast(values: Values, hit: boolean): Pick<Verdict<Values>, 'follows' | 'changes'> {
  const now = shadowOf(values) + SHADOW_GAIN;
  const shadow = Math.min(now, fields.shadow.max);
  const effect = CURSES[values.curse][hit ? 'success' : 'mixed'];
  return {
    follows: [effect, `Gain ${SHADOW_GAIN} Shadow, making ${now}.`, ...(values.hogwarts ? [PRESENCE.text] : [])].join(
      ' ',
    ),
    changes: {
      shadow,
      ...(values['more-shadow'] + now - shadow > 0 && {
        'more-shadow': Math.min(now - shadow, fields['more-shadow'].max),
      }),
      ...(values.curse === 'imperio' && hit && { holding: true, lost: false }),
    },
  };
}

export default calculator({
  title: 'Unforgivable Curses',
  summary: 'The odds of Crucio, Imperio and Avada Kedavra at each target as Shadow grows, and of keeping Imperio.',
  aliases: ['curse odds', 'shadow odds', 'keep control odds'],
  fields,
  rulings: {},
  unused: (values) => [
    ...(values.curse === 'imperio' ? [] : ['holds', 'holding']),
    ...(values['more-shadow'] > 0 ? [] : ['more-shadow']),
  ],
  odds(values) {
    const { success, mixed } = rollOdds(attemptOf(values));
    return {
      groups: { outcome: group('Outcome', LOOKS, { success, mixed }) },
      others: values.curse === 'imperio' ? [result('control-kept', 'Control kept', keptChance(values))] : [],
    };
  },
  report(values) {
    const [attempt, curse, holding] = [attemptOf(values), CURSES[values.curse], isHolding(values)];
    const rollLabel = holding ? 'Keep control' : 'Cast';
    if (holding && values.lost) {
      const advice = 'Only a new cast can take it back, and that gives more Shadow.';
      return { answer: 'The victim is free', figure: '', detail: curse.name, advice, rollLabel, pictures: [] };
    }
    const explain = {
      title: 'First, explain',
      text: `Tell the Referee ${curse.explain}. That sets the target.`,
      rule: 'unforgivable-curses',
    };
    const notes = [
      { title: 'Full effect', text: curse.success, rule: values.curse },
      { title: 'Mixed effect', text: curse.mixed },
    ];
    return {
      answer: describeNeed(attempt),
      detail: `${holding ? `Keeping ${curse.name}` : `${curse.name} at full effect`}: ${describeSetUp(attempt)}`,
      advice: advisePlusOne(attempt) + adviseOnControl(values),
      warnings: holding ? [] : [explain, ...(values.hogwarts ? [PRESENCE] : [])],
      rollLabel,
      terms: termsOf(values),
      pictures: [{ kind: 'notes', notes }],
      more: () => [twoD6Faces(attempt), asShadowGrows(values)],
    };
  },
  roll(values, dice) {
    const attempted = roll(dice(TWO_D6), attemptOf(values));
    return {
      outcome: attempted.outcome,
      look: LOOKS[attempted.outcome],
      why: explainAttempt(attempted, attemptOf(values)),
      rule: values.curse,
      ...(isHolding(values) ? afterHold : afterCast)(values, attempted.hit),
    };
  },
  standing(values) {
    return {
      text: `${values.lost ? 'Control is lost' : `In control, with ${values.holds > 0 ? `${count(values.holds, 'roll')} to go` : 'no more rolls planned'}`}. Shadow is ${shadowOf(values)}.`,
      begun: isHolding(values),
      over: isHolding(values) && values.lost,
      restart: { holding: false, lost: false, held: 0, holds: Math.min(values.holds + values.held, fields.holds.max) },
      restartLabel: 'New cast',
    };
  },
  settle: (_, edited) => (edited === 'shadow' ? { 'more-shadow': 0 } : {}),
  common: {
    caption: 'Full effect with Curses {curses}, by target',
    rows: ['shadow', range(0, 6)],
    columns: ['target', TARGETS],
  },
});

import { calculator } from '../../../calculator/calculator.ts';
import { mapValues, modifier, type ValuesOf } from '../../../calculator/inputs/fields.ts';
import { group, type Group } from '../../../calculator/odds/outcomes.ts';
import type { Block, Report } from '../../../calculator/report/report.ts';
import type { Verdict } from '../../../calculator/rolls/roll.ts';
import { signed, titled } from '../../../dice/format.ts';
import { CERTAIN, NEVER } from '../../../dice/fraction.ts';
import { total, type Term } from '../../../dice/modifiers.ts';
import { range } from '../../../dice/range.ts';
import { advisePlusOne, DANGER_NAMES, dangerField, describeEffect, describeNeed } from '../parts/roll.ts';
import { deafTerms, describeSetUp, explainAttempt, LOOKS, TARGET, twoD6Faces } from '../parts/roll.ts';
import { deadlyCauses, DEAF_PENALTY, stakesUnder } from '../rules/conditions.ts';
import type { Stakes } from '../rules/danger.ts';
import {
  DANGERS,
  OUTCOMES,
  roll,
  rollOdds,
  TWO_D6,
  USUAL_TARGETS,
  type Attempt,
  type Danger,
  type Outcome,
} from '../rules/roll.ts';
import { DEFAULT_STATS, MASTER, UNTRAINED } from '../rules/skills.ts';
import { HINDRANCE_FIELDS, hindranceNotes, LUCK_GAP, SHADOW } from '../hindrances.ts';
import { RULINGS } from '../rulings.ts';

const fields = {
  stat: modifier('Stat', -3, 6, 1),
  skill: modifier('Skill', UNTRAINED, MASTER, 0),
  modifier: modifier('Other modifiers', -6, 12, 0),
  target: TARGET,
  danger: dangerField('dangerous'),
  ...HINDRANCE_FIELDS,
  shadow: SHADOW,
};
type Values = ValuesOf<typeof fields & typeof RULINGS>;

const MADE_WORSE = 'A Deadly roll that is made worse needs no dice';
const LUCK_ROLL = { name: 'Luck roll', tone: 'neutral' } as const;

function termsOf({ stat, skill, modifier: other, deaf, shadow }: Values): Term[] {
  return [
    { label: 'Stat', value: stat },
    { label: 'Skill', value: skill },
    { label: 'other', value: other },
    ...(shadow > 0 ? [{ label: 'Shadow', value: shadow }] : []),
    ...deafTerms(deaf),
  ];
}

/** With the Danger that the Referee set, before any condition. */
function attemptOf(values: Values): Attempt {
  return { bonus: total(termsOf(values)), target: values.target, danger: values.danger };
}

function stakesOf(values: Values): Stakes {
  return stakesUnder(values.danger, deadlyCauses(values), values.deadly);
}

function describeLuckRoll(values: Values, danger: Danger): string {
  const deaf = values.deaf ? `, Deaf ${signed(DEAF_PENALTY)}` : '';
  return `Blind: Luck with Skill ${signed(values.skill)}${deaf}, ${DANGER_NAMES[danger]}`;
}

function underEachDanger(attempt: Attempt): Block {
  const rows = mapValues(DANGER_NAMES, (text, danger) => {
    const odds = rollOdds({ ...attempt, danger });
    return [{ text, current: danger === attempt.danger }, ...OUTCOMES.map((outcome) => ({ chance: odds[outcome] }))];
  });
  return {
    kind: 'table',
    caption: 'Under each Danger',
    head: ['Danger', ...OUTCOMES.map(titled)],
    rows: Object.values(rows),
  };
}

const SKILLS: Block = {
  kind: 'table',
  caption: 'Which Stat to add',
  head: ['Skill', 'Default Stat'],
  rows: Object.entries(DEFAULT_STATS).map(([rule, stat]) => [{ text: titled(rule), rule }, stat]),
};

export default calculator({
  title: 'The core roll',
  summary: 'The odds of 2d6 + Stat + Skill against any target, under each Danger, with every skill’s default Stat.',
  aliases: ['2d6 odds', 'skill roll odds', 'chance to hit the target', 'danger calculator', 'roll with a condition'],
  fields,
  rulings: RULINGS,
  unused: ({ deaf }) => (deaf ? [] : ['spoken']),
  odds(values): { groups: Record<string, Group<Outcome>>; others: []; headline?: Outcome } {
    const danger = stakesOf(values);
    if (danger === 'fails') {
      const outcome = group('Outcome', LOOKS, { success: NEVER, mixed: NEVER, failure: CERTAIN });
      return { groups: { outcome }, others: [], headline: 'success' };
    }
    if (values.blind) return { groups: {}, others: [] };
    const outcome = group('Outcome', LOOKS, rollOdds({ ...attemptOf(values), danger }));
    return { groups: { outcome }, others: [], headline: DANGERS[danger].hit };
  },
  report(values): Report {
    const [danger, warnings] = [stakesOf(values), hindranceNotes(values, values.danger)];
    const more = (): Block[] => [SKILLS];
    if (danger === 'fails') {
      const [answer, advice] = ['It fails outright', 'Find a safer way, or let someone else try.'];
      return {
        answer,
        figure: '',
        detail: MADE_WORSE,
        advice,
        warnings,
        rollLabel: 'Take the failure',
        pictures: [],
        more,
      };
    }
    if (values.blind) {
      const [answer, detail] = ['Make a Luck roll instead', describeLuckRoll(values, danger)];
      return {
        answer,
        figure: '',
        detail,
        advice: LUCK_GAP,
        warnings,
        rollLabel: 'Call for a Luck roll',
        pictures: [],
        more,
      };
    }
    const attempt = { ...attemptOf(values), danger };
    return {
      answer: describeNeed(attempt),
      detail: describeSetUp(attempt),
      advice: advisePlusOne(attempt),
      warnings,
      terms: termsOf(values),
      pictures: [twoD6Faces(attempt)],
      more: () => [underEachDanger(attempt), SKILLS],
    };
  },
  roll(values, dice): Verdict<Values> {
    const danger = stakesOf(values);
    if (danger === 'fails') {
      return { outcome: 'failure', look: LOOKS.failure, why: `${MADE_WORSE}.`, rule: 'danger' };
    }
    if (values.blind) {
      const why = `${describeLuckRoll(values, danger)}.`;
      return { outcome: 'luck-roll', look: LUCK_ROLL, why, follows: LUCK_GAP, rule: 'conditions' };
    }
    const attempt = { ...attemptOf(values), danger };
    const result = roll(dice(TWO_D6), attempt);
    const { outcome } = result;
    const why = explainAttempt(result, attempt);
    return { outcome, look: LOOKS[outcome], why, follows: describeEffect(result), rule: 'danger' };
  },
  common: {
    caption: 'Chance of meeting the target with Skill {skill}, by target',
    rows: ['stat', range(-2, 5)],
    columns: ['target', range(USUAL_TARGETS.low, USUAL_TARGETS.high)],
  },
});

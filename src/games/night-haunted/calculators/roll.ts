import { calculator } from '../../../calculator/calculator.ts';
import { mapValues, modifier, type ValuesOf } from '../../../calculator/inputs/fields.ts';
import { group } from '../../../calculator/odds/outcomes.ts';
import type { Block } from '../../../calculator/report/report.ts';
import { titled } from '../../../dice/format.ts';
import { total, type Term } from '../../../dice/modifiers.ts';
import { range } from '../../../dice/range.ts';
import { advisePlusOne, DANGER_NAMES, dangerField, describeEffect, describeNeed } from '../parts/roll.ts';
import { describeSetUp, explainAttempt, LOOKS, TARGET, twoD6Faces } from '../parts/roll.ts';
import { DANGERS, OUTCOMES, roll, rollOdds, TWO_D6, USUAL_TARGETS, type Attempt } from '../rules/roll.ts';
import { DEFAULT_STATS, MASTER, UNTRAINED } from '../rules/skills.ts';

const fields = {
  stat: modifier('Stat', -3, 6, 1),
  skill: modifier('Skill', UNTRAINED, MASTER, 0),
  modifier: modifier('Other modifiers', -6, 12, 0),
  target: TARGET,
  danger: dangerField('dangerous'),
};
type Values = ValuesOf<typeof fields>;

function termsOf({ stat, skill, modifier: other }: Values): Term[] {
  return [
    { label: 'Stat', value: stat },
    { label: 'Skill', value: skill },
    { label: 'other', value: other },
  ];
}

function attemptOf(values: Values): Attempt {
  return { bonus: total(termsOf(values)), target: values.target, danger: values.danger };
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
  aliases: ['2d6 odds', 'skill roll odds', 'chance to hit the target', 'danger calculator'],
  fields,
  rulings: {},
  odds: (values) => ({
    groups: { outcome: group('Outcome', LOOKS, rollOdds(attemptOf(values))) },
    others: [],
    headline: DANGERS[values.danger].hit,
  }),
  report(values) {
    const attempt = attemptOf(values);
    return {
      answer: describeNeed(attempt),
      detail: describeSetUp(attempt),
      advice: advisePlusOne(attempt),
      terms: termsOf(values),
      pictures: [twoD6Faces(attempt)],
      more: () => [underEachDanger(attempt), SKILLS],
    };
  },
  roll(values, dice) {
    const attempt = attemptOf(values);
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

import type { Dice } from '../../dice/die.ts';
import { count } from '../../dice/format.ts';
import type { Fraction } from '../../dice/fraction.ts';
import { inputsOf, type Declaration } from '../calculator.ts';
import { sayValue } from '../inputs/entry.ts';
import { choice, defaultsOf, integer, mapValues, text } from '../inputs/fields.ts';
import type { ChoiceField, Fields, IntegerField, Member, RosterField, Rulings, ValuesOf } from '../inputs/fields.ts';
import { byKey, result, type Result } from '../odds/outcomes.ts';
import type { Table } from '../report/table.ts';
import type { Share, Verdict } from '../rolls/roll.ts';
import { memberSlot } from '../rolls/throws.ts';
import { AIMS, COMBINED, hardestSetting, namesOf, planOf, type Aim, type Plan, type Setting } from './plan.ts';
import { partyReport } from './report.ts';

/** What a game tells the shared planner. */
export interface PartyGame<F extends Fields, G extends Rulings> extends Pick<Setting, 'harder' | 'edges'> {
  readonly score: IntegerField;
  readonly fields: F;
  readonly rulings: G;
  /** Which of `fields` the GM sets. */
  readonly setting: keyof F & string;
  /** The settings to list in print. */
  readonly usual: readonly number[];
  readonly rule: string;
  /** `edge` is a member's score with the setting counted in. */
  passChance(edge: number, values: ValuesOf<F & G>): Fraction;
  rollMember(dice: Dice, score: number, values: ValuesOf<F & G>): Omit<Share, 'who'> & { passed: boolean };
  advise?(members: readonly Member[], values: ValuesOf<F & G>): string | undefined;
}

type PartyFields = { members: RosterField; want: IntegerField; aim: ChoiceField<Aim> };
type PartyOdds = {
  groups: Record<never, never>;
  others: (Result<Aim, Fraction> | Result<'suggested', number | 'none'>)[];
  headline: Aim;
};

/** The fold for a planner's less usual fields. */
export const MORE_OPTIONS = 'More options';
const PRINTED_SIZES = [1, 2, 4, 6];

export function partyPlanner<F extends Fields, G extends Rulings>(
  game: PartyGame<F, G>,
): Declaration<PartyFields & F, G, PartyOdds> {
  type Values = ValuesOf<F & G> & ValuesOf<PartyFields>;
  const field = game.fields[game.setting] as IntegerField;
  const setting: Setting = { key: game.setting, field, harder: game.harder, edges: game.edges };
  const newcomer = { name: '', score: game.score.default };
  const planFor = (members: readonly Member[], values: ValuesOf<F & G>): Plan =>
    planOf(setting, members, (edge) => game.passChance(edge, values));

  function odds(values: Values): PartyOdds {
    const plan = planFor(values.members, values);
    const chances = plan.chancesAt(Number(values[game.setting]));
    const suggested = hardestSetting(plan, values.aim, values.want);
    const aims = mapValues(AIMS, (name, aim) => result(aim, `${name} passes`, COMBINED[aim](chances)));
    const text = suggested === 'none' ? 'None' : sayValue(field, suggested);
    return {
      groups: {},
      others: [...Object.values(aims), { ...result('suggested', `Suggested ${field.label}`, suggested), text }],
      headline: values.aim,
    };
  }

  function roll(values: Values, dice: Dice): Verdict<never> {
    const names = namesOf(values.members);
    const rolls = values.members.map(({ score }, at) => {
      const who = names[at] ?? '';
      const own: Dice = (die, label = die.name) =>
        dice(die, names.length > 1 ? `${who}’s ${label.toLowerCase()}` : label, memberSlot(at, label));
      return { who, ...game.rollMember(own, score, values) };
    });
    const passing = rolls.filter(({ passed }) => passed).length;
    const outcome = passing === 0 ? 'nobody' : passing === rolls.length ? 'everyone' : 'at-least-one';
    const tone = ({ nobody: 'failure', everyone: 'success', 'at-least-one': 'mixed' } as const)[outcome];
    return {
      outcome,
      look: { name: `${passing} of ${rolls.length} passed`, tone },
      why: rolls.map(({ who, outcome: own, look, why }) => ({ who, ...(own && { outcome: own }), look, why })),
      rule: game.rule,
    };
  }

  function common(): Table {
    const plans = PRINTED_SIZES.map((size) => planFor(Array<Member>(size).fill(newcomer), defaultsOf(inputsOf(game))));
    return {
      caption: `At least one passes, with ${game.score.label} ${sayValue(game.score, newcomer.score)} each`,
      head: [field.label, ...PRINTED_SIZES.map((size) => count(size, 'member'))],
      rows: game.usual.map((value) => [
        sayValue(field, value),
        ...plans.map(({ chancesAt }) => ({ chance: COMBINED['at-least-one'](chancesAt(value)) })),
      ]),
      heat: true,
    };
  }

  return {
    title: 'Party planner',
    summary: `Every member’s chance at every setting, and the hardest ${field.label} that still gives your party the odds you want.`,
    aliases: ['group check', 'whole party', 'heat map', 'prep', 'balance an encounter', 'everyone passes'],
    fields: {
      members: {
        kind: 'roster',
        label: 'Party',
        name: text('Name', 40),
        score: game.score,
        limit: 12,
        default: [newcomer],
      },
      want: integer('Chance wanted, %', 1, 99, 60),
      ...game.fields,
      aim: choice('Who must pass', { ...AIMS, average: 'Average member' }, 'average', { fold: MORE_OPTIONS }),
    },
    rulings: game.rulings,
    odds,
    report(values: Values, worked) {
      const plan = planFor(values.members, values);
      const question = { ...values, present: Number(values[game.setting]) };
      const report = partyReport(setting, plan, question, byKey(worked).suggested);
      return { ...report, advice: game.advise?.(values.members, values) };
    },
    roll,
    common,
  };
}

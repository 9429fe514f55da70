import type { Dice } from '../../dice/die.ts';
import { chance, enumerate } from '../../dice/distribution.ts';
import { Fraction, product, sum } from '../../dice/fraction.ts';
import { range } from '../../dice/range.ts';
import { remembered } from '../../dice/remembered.ts';
import type { CommonValues, Declaration } from '../calculator.ts';
import { spoken } from '../inputs/entry.ts';
import { choice, integer, text } from '../inputs/fields.ts';
import type { ChoiceField, Fields, IntegerField, Member, RosterField, Rulings, ValuesOf } from '../inputs/fields.ts';
import { heatMap, memberName, suggestion, type Plan } from './plan.ts';

const AIMS = { average: 'Average member', 'at-least-one': 'At least one', everyone: 'Everyone' };
const ANSWERS = {
  average: 'A member passes, on average',
  'at-least-one': 'At least one passes',
  everyone: 'Everyone passes',
};
type Aim = keyof typeof AIMS;

const COMBINED: Record<Aim, (chances: Fraction[]) => Fraction> = {
  average: (chances) => sum(chances).times(new Fraction(1, chances.length)),
  'at-least-one': (chances) => product(chances.map((each) => each.complement())).complement(),
  everyone: product,
};

/** What a game tells the shared planner. */
export interface PartyGame<F extends Fields, G extends Rulings> {
  readonly score: IntegerField;
  readonly fields: F;
  readonly rulings: G;
  /** Which of `fields` the GM sets, and whether it gets harder going up or down. */
  readonly setting: keyof F & string;
  readonly harder: 'higher' | 'lower';
  /** The edges past which the odds stop changing, to spare working out the rest. */
  readonly edges?: readonly [low: number, high: number];
  /** The settings to list in print. */
  readonly usual: readonly number[];
  readonly rule: string;
  /** `edge` is the member's score with the setting counted in, which is all that any game's roll depends on. */
  passes(dice: Dice, edge: number, values: ValuesOf<F & G>): boolean;
}

type PartyFields = { members: RosterField; want: IntegerField; aim: ChoiceField<Aim> };
export type PartyResults = Record<Aim, Fraction> & { suggested: number | 'none' };

export function partyPlanner<F extends Fields, G extends Rulings>(
  game: PartyGame<F, G>,
): Declaration<PartyFields & F, G, PartyResults> {
  type Values = ValuesOf<PartyFields & F & G>;
  const field = game.fields[game.setting] as IntegerField;
  const rising = range(field.min, field.max, field.step);
  const easiestFirst = game.harder === 'higher' ? rising : rising.reverse();
  const [low, high] = game.edges ?? [-Infinity, Infinity];
  const edgeOf = (score: number, setting: number): number =>
    Math.min(high, Math.max(low, score + (game.harder === 'higher' ? -setting : setting)));
  const others = Object.keys({ ...game.fields, ...game.rulings }).filter((key) => key !== game.setting);
  // A heat map asks for the same few edges hundreds of times.
  const known = remembered<Fraction>();

  function planOf(values: Values): Plan & { aim: Aim } {
    const { members, want, aim } = values as ValuesOf<PartyFields>;
    const context = others.map((key) => values[key] as string).join();
    const passChance = (edge: number): Fraction =>
      known(`${edge},${context}`, () =>
        chance(
          enumerate((dice) => game.passes(dice, edge, values)),
          Boolean,
        ),
      );
    const chancesAt = (setting: number): Fraction[] => members.map(({ score }) => passChance(edgeOf(score, setting)));
    const setting = Number(values[game.setting]);
    const combine = COMBINED[aim];
    return {
      members,
      want,
      aim,
      aimName: AIMS[aim],
      key: game.setting,
      field,
      easiestFirst,
      setting,
      chancesAt,
      combine,
    };
  }

  /** A harder setting never helps, so the hardest that will do can be found by halving. */
  function hardest({ want, chancesAt, combine }: Plan): number | 'none' {
    let [good, bad] = [-1, easiestFirst.length];
    while (bad - good > 1) {
      const middle = (good + bad) >> 1;
      if (combine(chancesAt(easiestFirst[middle] as number)).atLeast(new Fraction(want, 100))) good = middle;
      else bad = middle;
    }
    return easiestFirst[good] ?? 'none';
  }

  const members: RosterField = {
    kind: 'roster',
    label: 'Party',
    name: text('Name', 40),
    score: game.score,
    limit: 12,
    default: [{ name: '', score: game.score.default }],
  };

  return {
    title: 'Party planner',
    summary: `Every member’s chance at every setting, and the hardest ${field.label} that still gives your party the odds you want.`,
    aliases: ['group check', 'whole party', 'heat map', 'prep', 'balance an encounter', 'everyone passes'],
    fields: {
      members,
      ...game.fields,
      want: integer('Chance wanted, %', 1, 99, 60),
      aim: choice('Who must pass', AIMS, 'average'),
    },
    rulings: game.rulings,
    odds(values) {
      const plan = planOf(values);
      const chances = plan.chancesAt(plan.setting);
      return {
        average: COMBINED.average(chances),
        'at-least-one': COMBINED['at-least-one'](chances),
        everyone: COMBINED.everyone(chances),
        suggested: hardest(plan),
      };
    },
    look: (key) => ({ name: key === 'suggested' ? `Suggested ${field.label}` : AIMS[key as Aim], tone: 'success' }),
    headline: (values) => planOf(values).aim,
    report(values, { suggested }) {
      const plan = planOf(values);
      const names = plan.members.map(({ name }: Member) => name).filter(Boolean);
      const party = `${spoken(members, plan.members)}${names.length > 0 ? ` (${names.join(', ')})` : ''}`;
      return {
        answer: ANSWERS[plan.aim],
        detail: `${field.label} ${spoken(field, plan.setting)}, ${party}`,
        blocks: [
          { kind: 'bars', title: 'Who passes', results: Object.keys(AIMS) },
          ...suggestion(plan, suggested),
          heatMap(plan),
        ],
      };
    },
    rollLabel: 'Roll for everyone',
    roll(values, dice) {
      const plan = planOf(values);
      const passed = plan.members.flatMap((member, at) => {
        const own: Dice = (die, label = die.name) => dice(die, `${at + 1}. ${member.name} ${label}`);
        return game.passes(own, edgeOf(member.score, plan.setting), values) ? [memberName(member, at)] : [];
      });
      const all = passed.length === plan.members.length;
      return {
        outcome: passed.length === 0 ? 'nobody' : all ? 'everyone' : 'at-least-one',
        look: {
          name: `${passed.length} of ${plan.members.length} passed`,
          tone: passed.length === 0 ? 'failure' : all ? 'success' : 'mixed',
        },
        why: passed.length > 0 ? `Passed: ${passed.join(', ')}.` : 'Every roll missed.',
        rule: game.rule,
      };
    },
    common: {
      caption: `At least one passes, with ${game.score.label} ${spoken(game.score, game.score.default)} each`,
      given: { aim: 'at-least-one' },
      rows: [game.setting, game.usual],
      columns: ['members', [1, 2, 4, 6].map((size) => Array<Member | undefined>(size).fill(members.default[0]))],
    } as unknown as CommonValues<Values>,
  };
}

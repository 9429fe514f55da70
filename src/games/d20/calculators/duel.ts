import { calculator } from '../../../calculator/calculator.ts';
import type { ValuesOf } from '../../../calculator/inputs/fields.ts';
import { byKey, group, type Look } from '../../../calculator/odds/outcomes.ts';
import { whatIf } from '../../../calculator/report/advice.ts';
import type { FacesBlock } from '../../../calculator/report/report.ts';
import type { Share } from '../../../calculator/rolls/roll.ts';
import { titled, wholePercent } from '../../../dice/format.ts';
import type { Fraction } from '../../../dice/fraction.ts';
import { range } from '../../../dice/range.ts';
import { castVerdict, describeSetUp } from '../parts/cast.ts';
import { bothDice } from '../both-dice.ts';
import { CHECK_RULINGS, CRITICAL, DC, finalModifier } from '../parts/fields.ts';
import { readCast, type Cast, type Spell } from '../rules/cast.ts';
import { plainCheck } from '../rules/check.ts';
import { COMPASS, duel, DUEL_OUTCOMES, duelCast, duelOdds, SCATTER_DIE } from '../rules/duel.ts';
import type { DuelOutcome, DuelRulings } from '../rules/duel.ts';
import type { Side } from '../rules/opposed.ts';
import { DEFAULT_RULINGS, RULINGS } from '../rulings.ts';

const fold = 'Critical Modifiers';

const fields = {
  first: finalModifier('First’s modifier', 3),
  second: finalModifier('Second’s modifier', 6),
  'first-dc': { ...DC, label: 'First’s DC' },
  'second-dc': { ...DC, label: 'Second’s DC' },
  'first-critical': { ...CRITICAL, label: 'First’s Critical Modifier', fold },
  'second-critical': { ...CRITICAL, label: 'Second’s Critical Modifier', fold },
};
type Values = ValuesOf<typeof fields>;

const LOOKS: Record<DuelOutcome, Look> = {
  deflected: { name: 'Both deflected', tone: 'critical', mark: 'D' },
  both: { name: 'Both land', tone: 'mixed', mark: 'B' },
  'first-only': { name: 'Only the first lands', tone: 'success', mark: '1' },
  'second-only': { name: 'Only the second lands', tone: 'rival', mark: '2' },
  neither: { name: 'Neither lands', tone: 'failure', mark: '✗' },
};

function spellOf(values: Values, side: Side): Spell {
  return { bonus: values[side], dc: values[`${side}-dc`], critical: values[`${side}-critical`] };
}

function rulingsOf(values: Omit<DuelRulings, 'wandless'>): DuelRulings {
  return { ...DEFAULT_RULINGS, ...values };
}

function landingChance(odds: Record<DuelOutcome, Fraction>, side: Side): Fraction {
  return odds.both.plus(odds[`${side}-only`]);
}

function duelFaces(first: Spell, second: Spell, rulings: DuelRulings): FacesBlock {
  const castOf = (die: number, spell: Spell): Cast => readCast(plainCheck(die, spell.bonus), spell, rulings);
  return bothDice((a, b) => LOOKS[duel(castOf(a, first), castOf(b, second), rulings['duel-tie'])]);
}

export default calculator({
  title: 'Duel',
  summary: 'Two spells cast at once: the chance that each lands or that the beams cross, with the scatter roll.',
  aliases: ['duel odds', 'scatter roll', 'deflection chance'],
  fields,
  rulings: { ...CHECK_RULINGS, 'duel-tie': RULINGS['duel-tie'] },
  odds(values) {
    const odds = duelOdds(spellOf(values, 'first'), spellOf(values, 'second'), rulingsOf(values));
    return { groups: { outcome: group('Outcome', LOOKS, odds) }, others: [] };
  },
  report(values, odds) {
    const [first, second, rulings] = [spellOf(values, 'first'), spellOf(values, 'second'), rulingsOf(values)];
    const lands = landingChance(byKey(odds), 'first');
    const plusOne = landingChance(duelOdds({ ...first, bonus: first.bonus + 1 }, second, rulings), 'first');
    return {
      answer: 'The first lands a spell',
      figure: lands,
      detail: `First ${describeSetUp(first)}; second ${describeSetUp(second)}`,
      advice: `${whatIf('+1', lands, plusOne)} The second lands a spell ${wholePercent(landingChance(byKey(odds), 'second'))} of the time.`,
      pictures: [{ kind: 'bars', ...odds.groups.outcome }],
      more: () => [duelFaces(first, second, rulings)],
    };
  },
  roll(values, dice) {
    const first = duelCast(dice, spellOf(values, 'first'), rulingsOf(values), 'First’s');
    const second = duelCast(dice, spellOf(values, 'second'), rulingsOf(values), 'Second’s');
    const outcome = duel(first, second, values['duel-tie']);
    const share = (side: Side, result: Cast): Share => {
      const { look, why, follows } = castVerdict(result, spellOf(values, side));
      return {
        who: titled(side),
        outcome: result.outcome,
        look,
        why: outcome === 'deflected' ? why : `${why} ${follows}`,
      };
    };
    const verdict = {
      outcome,
      look: LOOKS[outcome],
      why: [share('first', first), share('second', second)],
      rule: 'dueling',
    };
    if (outcome !== 'deflected') return { ...verdict, follows: 'The beams do not cross.' };
    const direction = COMPASS[dice(SCATTER_DIE, `Scatter ${SCATTER_DIE.name}`) - 1];
    const scatter = direction ? `The scatter goes ${direction}, and` : 'Roll the scatter:';
    const note = `The text names no die for this, so we use a ${SCATTER_DIE.name} of compass points.`;
    return { ...verdict, follows: `A tie. ${scatter} anyone in the path is hit. ${note}` };
  },
  common: {
    caption: 'Against a duellist at {second}, with DCs of {first-dc} and {second-dc}',
    rows: ['first', range(0, 15, 3)],
    results: DUEL_OUTCOMES,
  },
});

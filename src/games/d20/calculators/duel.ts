import { calculator } from '../../../calculator/calculator.ts';
import type { ValuesOf } from '../../../calculator/inputs/fields.ts';
import type { Look } from '../../../calculator/report/report.ts';
import { range } from '../../../dice/range.ts';
import { LOOKS as CAST_LOOKS, setUp, told as consequence } from '../parts/cast.ts';
import { bothDice } from '../parts/both-dice.ts';
import { arithmetic, FACES } from '../parts/check.ts';
import { CHECK_RULINGS, CRITICAL, DC, finalModifier } from '../parts/fields.ts';
import { readCast, type Cast, type Spell } from '../rules/cast.ts';
import { plainCheck } from '../rules/check.ts';
import { COMPASS, duel, DUEL_OUTCOMES, duelCast, duelOdds, SCATTER_DIE } from '../rules/duel.ts';
import type { DuelOutcome, DuelRulings } from '../rules/duel.ts';
import type { Side } from '../rules/opposed.ts';
import { DEFAULT_RULINGS, RULINGS } from '../rulings.ts';

const fields = {
  first: finalModifier('First’s modifier', 3),
  second: finalModifier('Second’s modifier', 6),
  'first-dc': { ...DC, label: 'First’s DC' },
  'second-dc': { ...DC, label: 'Second’s DC' },
  'first-critical': { ...CRITICAL, label: 'First’s Critical Modifier' },
  'second-critical': { ...CRITICAL, label: 'Second’s Critical Modifier' },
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

function told(side: string, result: Cast): string {
  return `${side}: ${arithmetic(result)}, ${CAST_LOOKS[result.outcome].name.toLowerCase()}.`;
}

export default calculator({
  title: 'Duel',
  summary: 'Two spells cast at once: the chance that each lands or that the beams cross, with the scatter roll.',
  aliases: ['duel odds', 'scatter roll', 'deflection chance'],
  fields,
  rulings: { ...CHECK_RULINGS, 'duel-tie': RULINGS['duel-tie'] },
  odds: (values) => duelOdds(spellOf(values, 'first'), spellOf(values, 'second'), rulingsOf(values)),
  look: (key) => LOOKS[key as DuelOutcome],
  report(values) {
    const [first, second, rulings] = [spellOf(values, 'first'), spellOf(values, 'second'), rulingsOf(values)];
    const casts = (spell: Spell): Cast[] => FACES.map((die) => readCast(plainCheck(die, spell.bonus), spell, rulings));
    const [firsts, seconds] = [casts(first), casts(second)];
    return {
      answer: 'The beams cross and deflect',
      detail: `First ${setUp(first)}; second ${setUp(second)}`,
      blocks: [
        bothDice((a, b) => LOOKS[duel(firsts[a - 1] as Cast, seconds[b - 1] as Cast, values['duel-tie'])]),
        { kind: 'bars', title: 'Outcome', results: DUEL_OUTCOMES },
      ],
    };
  },
  roll(values, dice) {
    const first = duelCast(dice, spellOf(values, 'first'), rulingsOf(values), 'First’s');
    const second = duelCast(dice, spellOf(values, 'second'), rulingsOf(values), 'Second’s');
    const outcome = duel(first, second, values['duel-tie']);
    const rolled = {
      outcome,
      look: LOOKS[outcome],
      why: `${told('First', first)} ${told('Second', second)}`,
      rule: 'dueling',
    };
    if (outcome !== 'deflected') {
      const [one, other] = [
        consequence(first, spellOf(values, 'first')),
        consequence(second, spellOf(values, 'second')),
      ];
      return { ...rolled, follows: `The beams do not cross. First: ${one.follows} Second: ${other.follows}` };
    }
    const direction = COMPASS[dice(SCATTER_DIE, `Scatter ${SCATTER_DIE.name}`) - 1];
    const scatter = direction ? `The scatter goes ${direction}, and` : 'Roll the scatter:';
    const note = `The text names no die for this, so we use a ${SCATTER_DIE.name} of compass points.`;
    return { ...rolled, follows: `A tie. ${scatter} anyone in the path is hit. ${note}` };
  },
  common: {
    caption: 'Against a duellist at {second}, with DCs of {first-dc} and {second-dc}',
    rows: ['first', range(0, 15, 3)],
    results: DUEL_OUTCOMES,
  },
});

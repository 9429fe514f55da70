import { calculator } from '../../../calculator/calculator.ts';
import type { Note } from '../../../calculator/report/report.ts';
import { figure, signed } from '../../../dice/format.ts';
import { range } from '../../../dice/range.ts';
import { LOOKS, needed, OUTCOME_BARS, rerollNeeded, setUp, strip, told } from '../parts/cast.ts';
import { CASTING_FIELDS, CASTING_RULINGS } from '../parts/fields.ts';
import {
  cast,
  castOdds,
  isAutomatic,
  take10,
  TAKE_10,
  type CastRulings,
  type Outcome,
  type Spell,
} from '../rules/cast.ts';
import { CRITICAL_SUCCESS, D20, REROLL_BONUS } from '../rules/check.ts';
import { bonusTerms, spellOf } from '../rules/modifiers.ts';

function otherWays(spell: Spell, rulings: CastRulings): Note[] {
  const taken = take10(spell, rulings);
  const reroll = rerollNeeded(spell, rulings);
  const afterTwenty =
    reroll === D20.low
      ? 'It succeeds whatever the new die shows'
      : reroll
        ? `The new die needs ${reroll} or more`
        : 'Even that cannot reach the DC';
  return [
    {
      title: `Natural ${CRITICAL_SUCCESS}`,
      text: isAutomatic(spell) ? 'No re-roll is needed.' : `Re-roll at ${signed(REROLL_BONUS)}. ${afterTwenty}.`,
      rule: 'critical-success',
    },
    {
      title: `Taking ${TAKE_10}`,
      text: `Totals ${figure(taken.total)}: ${LOOKS[taken.outcome].name.toLowerCase()}. Not while threatened or distracted.`,
      rule: 'taking-10',
    },
    {
      title: 'Automatic success',
      text: isAutomatic(spell)
        ? `Yes${rulings.automatic === 'always' ? '' : ', except on a critical failure die'}: the bonus meets the DC by itself.`
        : `Needs a bonus of ${signed(spell.dc)}, which is ${spell.dc - spell.bonus} more.`,
      rule: 'automatic-success',
    },
  ];
}

export default calculator({
  title: 'Spell casting odds',
  summary: 'The chance of success, partial success, miscast and critical failure for any spell, caster and conditions.',
  aliases: ['casting chance', 'spell check odds', 'chance to cast', 'spell calculator'],
  fields: CASTING_FIELDS,
  rulings: CASTING_RULINGS,
  odds: (values) => castOdds(spellOf(values), values),
  look: (key) => LOOKS[key as Outcome],
  report(values) {
    const spell = spellOf(values);
    return {
      answer: needed(spell, values),
      detail: setUp(spell),
      terms: bonusTerms(values),
      blocks: [strip(spell, values), OUTCOME_BARS, { kind: 'notes', notes: otherWays(spell, values) }],
    };
  },
  roll: (values, dice) => told(cast(dice, spellOf(values), values), spellOf(values)),
  curves: ['modifier', 'dc', 'critical', 'similarity'],
  common: {
    caption: 'Chance of success, by DC',
    rows: ['modifier', range(0, 16, 2)],
    columns: ['dc', range(10, 30, 5)],
  },
});

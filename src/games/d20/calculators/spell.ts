import { calculator } from '../../../calculator/calculator.ts';
import { byKey } from '../../../calculator/odds/outcomes.ts';
import { distinctPercent, whatIf } from '../../../calculator/report/advice.ts';
import type { Note } from '../../../calculator/report/report.ts';
import { figure, signed, wholePercent } from '../../../dice/format.ts';
import { CERTAIN, type Fraction } from '../../../dice/fraction.ts';
import { range } from '../../../dice/range.ts';
import {
  castOutcomes,
  castVerdict,
  d20Faces,
  describeNeed,
  describeSetUp,
  LOOKS,
  rerollNeeded,
} from '../parts/cast.ts';
import { CASTING_FIELDS, CASTING_RULINGS } from '../parts/fields.ts';
import { cast, castOdds, isAutomatic, take10, TAKE_10, type CastRulings, type Spell } from '../rules/cast.ts';
import { CRITICAL_SUCCESS, D20, REROLL_BONUS } from '../rules/check.ts';
import { bonusTerms, spellOf, type Casting } from '../rules/modifiers.ts';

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

/** What +1 would buy, and whether extra time or taking 10 is worth it. */
function advise(values: Casting & CastRulings, now: Fraction): string {
  const spell = spellOf(values);
  if (now.equals(CERTAIN)) return 'It cannot fail, so the GM may skip the roll.';
  const plusOne = whatIf('+1', now, castOdds({ ...spell, bonus: spell.bonus + 1 }, values).success);
  const slow = values['extra-time'];
  const other = castOdds(spellOf({ ...values, 'extra-time': !slow }), values).success;
  const worth = slow
    ? `Without extra time it is ${wholePercent(other)}`
    : `Extra time gives ${distinctPercent(other, now)}`;
  const ten =
    take10(spell, values).outcome === 'success' ? 'succeeds, if you are not threatened or distracted' : 'is not enough';
  return `${plusOne} ${other.equals(now) ? 'Extra time gains nothing' : worth}. Taking ${TAKE_10} ${ten}.`;
}

export default calculator({
  title: 'Spell casting odds',
  summary: 'The chance of success, partial success, miscast and critical failure for any spell, caster and conditions.',
  aliases: ['casting chance', 'spell check odds', 'chance to cast', 'spell calculator'],
  fields: CASTING_FIELDS,
  rulings: CASTING_RULINGS,
  odds: (values) => ({ groups: { outcome: castOutcomes(spellOf(values), values) }, others: [] }),
  report(values, odds) {
    const spell = spellOf(values);
    return {
      answer: describeNeed(spell, values),
      detail: describeSetUp(spell),
      advice: advise(values, byKey(odds).success),
      terms: bonusTerms(values),
      pictures: [d20Faces(spell, values)],
      more: () => [{ kind: 'notes', notes: otherWays(spell, values) }],
    };
  },
  roll: (values, dice) => castVerdict(cast(dice, spellOf(values), values), spellOf(values)),
  curves: ['modifier', 'dc', 'critical', 'similarity'],
  common: {
    caption: 'Chance of success, by DC',
    rows: ['modifier', range(0, 16, 2)],
    columns: ['dc', range(10, 30, 5)],
  },
});

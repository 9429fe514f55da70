import { calculator } from '../../../calculator/calculator.ts';
import { pick } from '../../../calculator/inputs/fields.ts';
import { byKey, group, type Look } from '../../../calculator/odds/outcomes.ts';
import { whatIf } from '../../../calculator/report/advice.ts';
import { added } from '../../../dice/format.ts';
import { range } from '../../../dice/range.ts';
import { bothDice } from '../both-dice.ts';
import { explainTotal } from '../parts/check.ts';
import { finalModifier } from '../parts/fields.ts';
import { plainCheck, rollCheck } from '../rules/check.ts';
import { opposed, opposedOdds, type Side } from '../rules/opposed.ts';
import { RULINGS } from '../rulings.ts';

const LOOKS: Record<Side | 'reroll', Look> = {
  first: { name: 'First wins', tone: 'success', mark: '1' },
  second: { name: 'Second wins', tone: 'rival', mark: '2' },
  reroll: { name: 'Tie: roll again', tone: 'mixed', mark: '=' },
};

export default calculator({
  title: 'Opposed checks',
  summary: 'Who wins a contest of two d20 checks, with ties and natural 20s counted in.',
  aliases: ['contest odds', 'versus', 'who wins'],
  fields: { first: finalModifier('First’s modifier', 3), second: finalModifier('Second’s modifier', 6) },
  rulings: pick(RULINGS, 'natural-20'),
  odds: ({ first, second, 'natural-20': natural20 }) => ({
    groups: { outcome: group('Outcome', LOOKS, opposedOdds(first, second, natural20)) },
    others: [],
  }),
  report: ({ first, second, 'natural-20': natural20 }, odds) => ({
    answer: 'The first character wins',
    detail: `d20 ${added(first)} against d20 ${added(second)}`,
    advice: whatIf('+1', byKey(odds).first, opposedOdds(first + 1, second, natural20).first),
    pictures: [{ kind: 'bars', ...odds.groups.outcome }],
    more: () => [bothDice((a, b) => LOOKS[opposed(plainCheck(a, first), plainCheck(b, second))])],
  }),
  roll(values, dice) {
    const first = rollCheck(dice, values.first, values['natural-20'], 'First’s');
    const second = rollCheck(dice, values.second, values['natural-20'], 'Second’s');
    const outcome = opposed(first, second);
    const tieBreak =
      outcome === 'reroll' ? 'Totals and modifiers are both equal.' : 'The totals tie, so the higher modifier wins.';
    return {
      outcome,
      look: LOOKS[outcome],
      why: `First: ${explainTotal(first)}. Second: ${explainTotal(second)}.`,
      follows: first.total === second.total ? tieBreak : 'The higher total wins.',
      rule: 'opposed-checks',
    };
  },
  common: {
    caption: 'The first wins, by second’s modifier',
    rows: ['first', range(0, 12, 2)],
    columns: ['second', range(0, 12, 3)],
  },
});

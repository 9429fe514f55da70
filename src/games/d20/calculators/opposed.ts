import { calculator } from '../../../calculator/calculator.ts';
import { pick } from '../../../calculator/inputs/fields.ts';
import type { Look } from '../../../calculator/report/report.ts';
import { added } from '../../../dice/format.ts';
import { range } from '../../../dice/range.ts';
import { bothDice } from '../parts/both-dice.ts';
import { arithmetic } from '../parts/check.ts';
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
  odds: (values) => opposedOdds(values.first, values.second, values['natural-20']),
  look: (key) => LOOKS[key as Side],
  report: ({ first, second }) => ({
    answer: 'The first character wins',
    detail: `d20 ${added(first)} against d20 ${added(second)}`,
    blocks: [
      bothDice((a, b) => LOOKS[opposed(plainCheck(a, first), plainCheck(b, second))]),
      { kind: 'bars', title: 'Outcome', results: ['first', 'second'] },
    ],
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
      why: `First: ${arithmetic(first)}. Second: ${arithmetic(second)}.`,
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

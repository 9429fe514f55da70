import { calculator } from '../../../calculator/calculator.ts';
import { byKey, group, type Look } from '../../../calculator/odds/outcomes.ts';
import { whatIf } from '../../../calculator/report/advice.ts';
import { figure, wholePercent } from '../../../dice/format.ts';
import { product } from '../../../dice/fraction.ts';
import { range } from '../../../dice/range.ts';
import { d100Faces, degreesLook, finalRating } from '../parts/check.ts';
import { check, successChance, type Check } from '../rules/check.ts';
import { asRolled, D100 } from '../rules/dice.ts';
import { opposed, opposedOdds, type Opposed, type TieBreak } from '../rules/opposed.ts';
import { RULINGS } from '../rulings.ts';

const LOOKS: Record<Opposed['winner'], Look> = {
  aggressor: { name: 'Aggressor wins', tone: 'success' },
  defender: { name: 'Defender wins', tone: 'rival' },
  nobody: { name: 'Nobody wins', tone: 'failure' },
  reroll: { name: 'Roll again', tone: 'neutral' },
};

function explainTieBreak(by: TieBreak, bothFailed: boolean): string {
  return {
    'lone-success': 'Only one side succeeded.',
    degrees: bothFailed ? 'Both failed, so fewer degrees of failure wins.' : 'Both succeeded, so more degrees wins.',
    'lower-roll': 'The degrees are equal, so the lower roll wins.',
    'dead-heat': 'Degrees and rolls are equal, so the defender wins.',
    'both-fail': 'Both failed, which the text does not cover, so the ruling decides.',
  }[by];
}

function describeSide(side: string, result: Check): string {
  return `${side} ${asRolled(result.roll)}: ${degreesLook(result).name.toLowerCase()}.`;
}

export default calculator({
  title: 'Opposed rolls',
  summary: 'Who wins when an aggressor and a defender both roll, how often both fail, and which tie-break decides.',
  aliases: ['contest odds', 'versus', 'who wins', 'attacker against defender'],
  fields: { aggressor: finalRating('Aggressor’s rating', 42), defender: finalRating('Defender’s rating', 35) },
  rulings: RULINGS,
  odds: (values) => ({
    groups: { outcome: group('Outcome', LOOKS, opposedOdds(values.aggressor, values.defender, values)) },
    others: [],
  }),
  report(values, odds) {
    const { aggressor, defender } = values;
    const bothFail = product([aggressor, defender].map((rating) => successChance(rating).complement()));
    const reading = RULINGS['both-fail'].options[values['both-fail']].toLowerCase().replace(/^roll/, 'both roll');
    const plusOne = whatIf('+1', byKey(odds).aggressor, opposedOdds(aggressor + 1, defender, values).aggressor);
    return {
      answer: 'The aggressor wins',
      detail: `A rating of ${figure(aggressor)} against ${figure(defender)}`,
      advice: `${plusOne} Both fail ${wholePercent(bothFail)} of the time, and then ${reading}.`,
      pictures: [{ kind: 'bars', ...odds.groups.outcome }],
      more: () => [
        d100Faces('The aggressor’s d100', aggressor, values),
        d100Faces('The defender’s d100', defender, values),
      ],
    };
  },
  roll(values, dice) {
    const attack = check(dice(D100, 'Aggressor’s d100'), values.aggressor, values);
    const defence = check(dice(D100, 'Defender’s d100'), values.defender, values);
    const { winner, decidedBy } = opposed(attack, defence, values['both-fail']);
    return {
      outcome: winner,
      look: LOOKS[winner],
      why: `${describeSide('Aggressor', attack)} ${describeSide('Defender', defence)}`,
      follows: explainTieBreak(decidedBy, !attack.success),
      rule: 'opposed-rolls',
    };
  },
  common: {
    caption: 'The aggressor wins, by defender’s rating',
    rows: ['aggressor', range(20, 80, 10)],
    columns: ['defender', range(20, 80, 20)],
  },
});

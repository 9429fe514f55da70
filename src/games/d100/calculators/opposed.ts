import { calculator } from '../../../calculator/calculator.ts';
import type { Look } from '../../../calculator/report/report.ts';
import { chance } from '../../../dice/distribution.ts';
import { figure, percent } from '../../../dice/format.ts';
import { product } from '../../../dice/fraction.ts';
import { range } from '../../../dice/range.ts';
import { degreesKey, degreesLook, finalScore, grid } from '../parts/check.ts';
import { check, everyCheck, type Check } from '../rules/check.ts';
import { asRolled, D100 } from '../rules/dice.ts';
import { opposed, opposedOdds, WINNERS, type Opposed, type TieBreak } from '../rules/opposed.ts';
import { RULINGS } from '../rulings.ts';

const LOOKS: Record<Opposed['winner'], Look> = {
  aggressor: { name: 'Aggressor wins', tone: 'success' },
  defender: { name: 'Defender wins', tone: 'rival' },
  nobody: { name: 'Nobody wins', tone: 'failure' },
  reroll: { name: 'Roll again', tone: 'neutral' },
};

function decided(by: TieBreak, bothFailed: boolean): string {
  return {
    'lone-success': 'Only one side succeeded.',
    degrees: bothFailed ? 'Both failed, so fewer degrees of failure wins.' : 'Both succeeded, so more degrees wins.',
    'lower-roll': 'The degrees are equal, so the lower roll wins.',
    'dead-heat': 'Degrees and rolls are equal, so the defender wins.',
    'both-fail': 'Both failed, which the text does not cover, so the ruling decides.',
  }[by];
}

function told(side: string, result: Check): string {
  return `${side} ${asRolled(result.roll)}: ${degreesLook(degreesKey(result)).name.toLowerCase()}.`;
}

export default calculator({
  title: 'Opposed rolls',
  summary: 'Who wins when an aggressor and a defender both roll, how often both fail, and which tie-break decides.',
  aliases: ['contest odds', 'versus', 'who wins', 'attacker against defender'],
  fields: { aggressor: finalScore('Aggressor’s score', 42), defender: finalScore('Defender’s score', 35) },
  rulings: RULINGS,
  odds: (values) => opposedOdds(values.aggressor, values.defender, values),
  look: (key) => LOOKS[key as Opposed['winner']],
  report(values) {
    const { aggressor, defender } = values;
    const fails = [aggressor, defender].map((score) => chance(everyCheck(score, values), ({ success }) => !success));
    const reading = RULINGS['both-fail'].options[values['both-fail']].toLowerCase();
    return {
      answer: 'The aggressor wins',
      detail: `${figure(aggressor)} against ${figure(defender)}. Both fail ${percent(product(fails))} of the time, and then: ${reading}`,
      blocks: [
        grid('The aggressor’s d100', aggressor, values),
        grid('The defender’s d100', defender, values),
        { kind: 'bars', title: 'Outcome', results: WINNERS },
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
      why: `${told('Aggressor', attack)} ${told('Defender', defence)}`,
      follows: decided(decidedBy, !attack.success),
      rule: 'opposed-rolls',
    };
  },
  common: {
    caption: 'The aggressor wins, by defender’s score',
    rows: ['aggressor', range(20, 80, 10)],
    columns: ['defender', range(20, 80, 20)],
  },
});

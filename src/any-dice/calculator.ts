import { calculator, type Calculator } from '../calculator/calculator.ts';
import { text } from '../calculator/inputs/fields.ts';
import type { Result } from '../calculator/odds/outcomes.ts';
import { Ratio } from '../dice/ratio.ts';
import { ABOUT } from './about.ts';
import type { Finding, Findings, Survey } from './survey.ts';
import { verdictOf } from './verdict.ts';

/** Each line's length is for the parser to judge. */
const ROLL = { ...text('Roll', Infinity), default: '2d6', repeated: true };

function resultOf(finding: Finding): Result {
  const [top = '', bottom = 1] = finding.value.split('/');
  return finding.text ? finding : { ...finding, value: new Ratio(BigInt(top), BigInt(bottom), () => 1n) };
}

/** The calculator for any dice. `surveyOf` works rolls out, or on the page gives the last that a worker has done. */
export function anyDice(surveyOf: (rolls: string) => Survey): Calculator {
  const findings = (rolls: string): Findings => surveyOf(rolls).findings as Findings;
  const declared = calculator({
    // Spelt out, so that the build can keep the summary, aliases and common rolls out of the page's script.
    title: ABOUT.title,
    summary: ABOUT.summary,
    aliases: ABOUT.aliases,
    fields: { roll: ROLL },
    rulings: {},
    awaits: ({ roll }) => surveyOf(roll).rolls !== roll,
    conflicts({ roll }) {
      const { rolls, problem } = surveyOf(roll);
      return rolls === roll && problem !== undefined && { roll: problem };
    },
    odds: ({ roll }) => ({ groups: {}, others: findings(roll).results.map(resultOf) }),
    report({ roll }) {
      const { answer, detail, results } = findings(roll);
      return { answer, detail, figure: results[0]?.text, setUp: roll.replaceAll('\n', '; '), pictures: [] };
    },
    roll: ({ roll }, dice) => verdictOf(surveyOf(roll), dice),
    common: {
      caption: 'Common rolls',
      rows: ['roll', ['1d20', '2d20kh1', '2d20kl1', '2d6', '3d6', '4d6kh3', '2d10+5', 'd%', '4dF']],
      results: ['min', 'mean', 'max'],
    },
  });
  return declared as unknown as Calculator;
}

import { calculator } from '../../../calculator/calculator.ts';
import { choice } from '../../../calculator/inputs/fields.ts';
import type { Look } from '../../../calculator/report/report.ts';
import type { Dice } from '../../../dice/die.ts';
import { enumerate, grouped } from '../../../dice/distribution.ts';
import { Fraction } from '../../../dice/fraction.ts';
import { asRolled, D10, D100, d5 } from '../rules/dice.ts';

type Name = 'd100' | 'd10' | 'd5';

function read(name: Name, dice: Dice): { thrown: string; result: string; why: string } {
  if (name === 'd100') {
    const result = asRolled(dice(D100));
    return { thrown: result, result, why: `The tens die shows ${result[0]} and the units die ${result[1]}.` };
  }
  const thrown = dice(D10);
  if (name === 'd10') return { thrown: `${thrown}`, result: `${thrown}`, why: 'A d10 is read as it falls.' };
  return { thrown: `${thrown}`, result: `${d5(thrown)}`, why: `Half of ${thrown}, rounded up.` };
}

function resultsOf(name: Name): string[] {
  return grouped(
    enumerate((dice) => read(name, dice)),
    ({ result }) => result,
  ).map(({ value }) => value);
}

const EACH: Look = { name: 'Any one result', tone: 'neutral' };

export default calculator({
  title: 'Dice roller',
  summary: 'Roll a d100, a d10 or a d5, or type the dice that you threw to see how they read.',
  aliases: ['roll a die', 'virtual dice', 'random number'],
  fields: { die: choice('Die', { d100: 'd100', d10: 'd10', d5: 'd5' }, 'd100') },
  rulings: {},
  odds: ({ die }) => ({ each: new Fraction(1, resultsOf(die).length) }),
  look: () => EACH,
  report({ die }) {
    const results = resultsOf(die);
    const faces = enumerate((dice) => read(die, dice)).map(({ value: { thrown, result } }) => ({
      label: thrown,
      look: {
        name: die === 'd5' ? `Counts as ${result}` : 'Counts as thrown',
        tone: 'neutral',
        mark: die === 'd5' ? `= ${result}` : '',
      } as const,
    }));
    return {
      answer: 'Each result comes up',
      detail: `A ${die} runs from ${results[0]} to ${results.at(-1)}`,
      blocks: [
        { kind: 'faces', title: die === 'd5' ? 'A d10, read as a d5' : `Every roll of the ${die}`, columns: 10, faces },
      ],
    };
  },
  roll({ die }, dice) {
    const { result, why } = read(die, dice);
    return { outcome: result, look: { name: `${die}: ${result}`, tone: 'neutral' }, why, rule: 'dice' };
  },
  common: { caption: 'The chance of each result', rows: ['die', ['d100', 'd10', 'd5']], results: ['each'] },
});

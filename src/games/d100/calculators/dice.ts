import { calculator } from '../../../calculator/calculator.ts';
import { choice } from '../../../calculator/inputs/fields.ts';
import { result } from '../../../calculator/odds/outcomes.ts';
import type { Dice } from '../../../dice/die.ts';
import { enumerate, grouped } from '../../../dice/distribution.ts';
import { Fraction } from '../../../dice/fraction.ts';
import { asRolled, D10, D100, d5 } from '../rules/dice.ts';

type Name = 'd100' | 'd10' | 'd5';

function readDie(name: Name, dice: Dice): { thrown: string; reads: string; why: string } {
  if (name === 'd100') {
    const reads = asRolled(dice(D100));
    return { thrown: reads, reads, why: `The tens die shows ${reads[0]} and the units die ${reads[1]}.` };
  }
  const thrown = dice(D10);
  if (name === 'd10') return { thrown: `${thrown}`, reads: `${thrown}`, why: 'A d10 is read as it falls.' };
  return { thrown: `${thrown}`, reads: `${d5(thrown)}`, why: `Half of ${thrown}, rounded up.` };
}

function resultsOf(name: Name): string[] {
  return grouped(
    enumerate((dice) => readDie(name, dice)),
    ({ reads }) => reads,
  ).map(({ value }) => value);
}

export default calculator({
  title: 'Dice roller',
  summary: 'Roll a d100, a d10 or a d5, or type the dice that you threw to see how they read.',
  aliases: ['roll a die', 'virtual dice', 'random number'],
  fields: { die: choice('Die', { d100: 'd100', d10: 'd10', d5: 'd5' }, 'd100') },
  rulings: {},
  odds: ({ die }) => ({
    groups: {},
    others: [result('each', 'Any one result', new Fraction(1, resultsOf(die).length))],
  }),
  report({ die }) {
    const results = resultsOf(die);
    const faces = enumerate((dice) => readDie(die, dice)).map(({ value: { thrown, reads } }) => ({
      label: thrown,
      look: {
        name: die === 'd5' ? `Counts as ${reads}` : 'Counts as thrown',
        tone: 'neutral',
        mark: die === 'd5' ? `= ${reads}` : '',
      } as const,
    }));
    return {
      answer: 'Each result comes up',
      detail: `A ${die} runs from ${results[0]} to ${results.at(-1)}`,
      pictures: [
        {
          kind: 'faces',
          title: die === 'd5' ? 'A d10, read as a d5' : `Every roll of the ${die}`,
          columns: 10,
          faces,
          legend: '',
        },
      ],
    };
  },
  roll({ die }, dice) {
    const { reads, why } = readDie(die, dice);
    return { outcome: reads, look: { name: `${die}: ${reads}`, tone: 'neutral' }, why, rule: 'dice' };
  },
  common: { caption: 'The chance of each result', rows: ['die', ['d100', 'd10', 'd5']], results: ['each'] },
});

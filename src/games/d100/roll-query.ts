import { sumOf, type Fit, type RollQueries, type Side, type TypedRoll } from '../../calculator/inputs/typed-roll.ts';

const PLAIN_DIE = 'A plain d100 runs from 1 to 100. The d100 game’s runs from 00 to 99, with automatic results.';

function checkAgainst(score: Side): Fit | undefined {
  const [rating, difficulty, more] = score.numbers;
  if (score.dice || more !== undefined) return undefined;
  return {
    calculator: 'check',
    entries: { rating, difficulty },
    plain: { roll: `d100 <= ${sumOf(score)}`, note: PLAIN_DIE },
  };
}

const isScore = ({ dice, numbers, bare }: Side): boolean => !dice && bare && numbers.length === 1;

function fit({ named, left, link, right, words }: TypedRoll): Fit | undefined {
  if (named && named !== 'd100') return undefined;
  if (link === 'vs' && right && isScore(left) && isScore(right)) {
    return { calculator: 'opposed', entries: { aggressor: sumOf(left), defender: sumOf(right) } };
  }
  if (words.length > 0) return undefined;
  if (!right) return named ? checkAgainst(left) : undefined;
  // The game rolls under, and adds nothing to the die.
  if (left.numbers.length > 0) return undefined;
  const under = link === '<=' || link === 'under';
  const rollsUnder = left.dice === 'd100' ? under || link === 'vs' : !left.dice && under;
  return rollsUnder ? checkAgainst(right) : undefined;
}

export default { examples: ['d100 42', '42 vs 35'], words: ['opposed'], fit } satisfies RollQueries;

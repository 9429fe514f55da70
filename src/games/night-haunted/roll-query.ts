import { sumOf, type Fit, type RollQueries, type TypedRoll } from '../../calculator/inputs/typed-roll.ts';

function fit({ named, left, link = 'vs', right, words: [danger], atHome }: TypedRoll): Fit | undefined {
  const { dice, numbers, bare } = left;
  // In this game a bonus needs no dice. One past their size is another game's score, and "DC" another's word.
  const implied = atHome && link !== 'dc' && right?.bare && sumOf(left) <= 12;
  const ours = dice ? dice === '2d6' : numbers.length > 0 && (implied || (link === 'tn' && !bare));
  if (!ours || named || right?.dice || !['vs', 'tn', 'dc', '>='].includes(link)) return undefined;
  if (!right && numbers.length === 0) return undefined;
  const [stat, skill] = numbers;
  const bonus =
    numbers.length === 2 ? { stat, skill } : { stat: 0, modifier: numbers.length > 0 ? sumOf(left) : undefined };
  return { calculator: 'roll', entries: { ...bonus, target: right && sumOf(right), danger } };
}

export default { examples: ['2d6+3 vs 9'], words: ['safe', 'dangerous', 'deadly'], fit } satisfies RollQueries;

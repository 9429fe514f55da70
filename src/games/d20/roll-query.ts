import { sumOf, type Fit, type RollQueries, type Side, type TypedRoll } from '../../calculator/inputs/typed-roll.ts';

/** A d20, or a modifier that implies one. */
const isCheck = ({ dice, numbers, bare }: Side): boolean => (dice ? dice === 'd20' : numbers.length > 0 && !bare);

function fit({ named, left, link = '=', right, words, atHome }: TypedRoll): Fit | undefined {
  if (!right || !['vs', 'dc', '>='].includes(link) || (named && named !== 'd20')) return undefined;
  if (link !== 'dc' && isCheck(left) && isCheck(right)) {
    return { calculator: 'opposed', entries: { first: sumOf(left), second: sumOf(right) } };
  }
  // Before "DC", or in this game, a modifier needs no sign. One past the die's size is another game's score.
  const unsigned = link === 'dc' || (atHome && sumOf(left) <= 20);
  const casts = isCheck(left) || (unsigned && !left.dice && left.bare);
  if (!casts || right.dice || words.length > 0) return undefined;
  return { calculator: 'spell', entries: { modifier: sumOf(left), dc: sumOf(right) } };
}

export default { examples: ['+7 dc 15'], words: ['opposed'], fit } satisfies RollQueries;

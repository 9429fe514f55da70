import { DiceError, refuse, replaced } from './mistake.ts';
import { nameOf, RELATIONS } from './pool.ts';
import type { Token } from './tokens.ts';
import { poolsOf, type Expression, type Notation, type Pool } from './tree.ts';

const SIDES = 20;
const LINKS = ['vs', 'dc', ...RELATIONS];

/** The word that each side of a comparison has, if any. */
export interface Advantages {
  readonly left?: Token;
  readonly right?: Token;
}

const isWord = ({ text }: Token): boolean => text === 'adv' || text === 'dis';

/** Takes the word out of one side. Where it opens a side that has no d20, it stands for one. */
function takeFrom(text: string, side: readonly Token[]): { word?: Token; rest: Token[] } {
  const [word, second] = side.filter(isWord);
  if (second) refuse(text, second, 'A roll has advantage or disadvantage only once.', '');
  const rest = side.filter((token) => token !== word);
  if (!word) return { rest };
  const at = side.indexOf(word);
  const [before = '', after = ''] = [side[at - 1]?.text, side[at + 1]?.text];
  // Without the word, "5 adv d4" would be 5d4.
  if (/\d/.test(before) && /^df?$/.test(after)) {
    refuse(text, word, 'A sign is missing before the next dice.', `${text.slice(word.start, word.end)} +`);
  }
  const hasDie = rest.some((token, place) => token.text === 'd' && Number(rest[place + 1]?.text) === SIDES);
  const opens = side.slice(0, at).every((token) => LINKS.includes(token.text));
  if (!opens || hasDie || /^(\d|df?$)/.test(after)) return { word, rest };
  rest.splice(at, 0, { ...word, text: 'd' }, { ...word, text: `${SIDES}` });
  return { word, rest };
}

export function takeAdvantages(text: string, tokens: readonly Token[]): { words: Advantages; rest: Token[] } {
  // The sign in "cs>=7" or "ro<2" tests a face, and parts no sides.
  const link = tokens.findIndex(
    (token, at) => LINKS.includes(token.text) && !/^(cs|r[or]?)$/.test(tokens[at - 1]?.text ?? ''),
  );
  const left = takeFrom(text, link < 0 ? tokens : tokens.slice(0, link));
  const right = takeFrom(text, link < 0 ? [] : tokens.slice(link));
  return { words: { left: left.word, right: right.word }, rest: [...left.rest, ...right.rest] };
}

const twentiesIn = (side: Expression): Pool[] => poolsOf({ left: side }).filter(({ high }) => high === SIDES);

function pairFor(text: string, side: Expression, word: Token): { pool: Pool; pair: Pool } {
  const highest = word.text === 'adv';
  const [pool, other] = twentiesIn(side);
  if (!pool || other || pool.count !== 1 || pool.keep || pool.counts) {
    const keep = `${highest ? 'kh' : 'kl'}1`;
    const message = `“${text.slice(word.start, word.end)}” needs a roll with one d20. Otherwise write it out, as in 2d20${keep}.`;
    const [only, more] = poolsOf({ left: side });
    if (!only || more || only.count > 2 || only.keep || only.counts) refuse(text, word, message);
    throw new DiceError(message, word, [writtenOut(text, word, only, pairOf(only, highest))]);
  }
  return { pool, pair: pairOf(pool, highest) };
}

function pairOf(pool: Pool, highest: boolean): Pool {
  const pair = { ...pool, count: 2, keep: { highest, count: 1 } };
  return { ...pair, name: nameOf(pair) };
}

/** The roll with the pair in place of its die, and without the word. */
function writtenOut(text: string, word: Token, pool: Pool, pair: Pool): string {
  // Spaces hold the word's place, so that the die's stays true.
  const blanked = replaced(text, word, ' '.repeat(word.end - word.start));
  return replaced(blanked, pool, pair.name).replace(/\bwith\b/i, '');
}

function withWord(text: string, side: Expression, word?: Token): Expression {
  if (!word) return side;
  const { pool, pair } = pairFor(text, side, word);
  function swapped(part: Expression): Expression {
    if (part === pool) return pair;
    return part.kind === 'operation' ? { ...part, left: swapped(part.left), right: swapped(part.right) } : part;
  }
  return swapped(side);
}

/** A word is its own side's. After a plain target, as in "d20 vs 15 adv", it can only be the roll's. */
export function withAdvantages(text: string, { left, comparison }: Notation, words: Advantages): Notation {
  if (!comparison) return { left: withWord(text, left, words.left) };
  const { right } = comparison;
  const stray = words.left ? undefined : words.right;
  if (stray && poolsOf({ left: right }).length === 0) return { left: withWord(text, left, stray), comparison };
  if (stray && stray.start >= right.end && twentiesIn(left).length > 0 && twentiesIn(right).length > 0) {
    const fixes = [left, right].map((side) => pairFor(text, side, stray));
    throw new DiceError(
      `At the end, “${text.slice(stray.start, stray.end)}” could be for either side.`,
      stray,
      fixes.map(({ pool, pair }) => writtenOut(text, stray, pool, pair)),
    );
  }
  return {
    left: withWord(text, left, words.left),
    comparison: { ...comparison, right: withWord(text, right, words.right) },
  };
}

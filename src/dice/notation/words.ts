import { figure } from '../format.ts';
import { MOST_EXPLOSIONS } from './meaning.ts';
import type { Expression, FaceTest, Notation, Pool, Relation } from './tree.ts';

const OPERATORS = { '+': 'plus', '-': 'minus', '*': 'times', '/': 'divided by' };
const RELATIONS = { '>=': 'at least', '>': 'more than', '<=': 'at most', '<': 'less than', '=': 'exactly' };
const SIDES: Readonly<Record<number, string>> = {
  4: 'four',
  6: 'six',
  8: 'eight',
  10: 'ten',
  12: 'twelve',
  20: 'twenty',
};

export function sayRelation(relation: Relation): string {
  return RELATIONS[relation];
}

function sayTest({ relation, value }: FaceTest): string {
  if (relation === '>=' || relation === '<=') return `${figure(value)} or ${relation === '>=' ? 'more' : 'less'}`;
  return relation === '=' ? figure(value) : `${RELATIONS[relation]} ${figure(value)}`;
}

function sayPool({ count, low, high, reroll, explodes, keep, counts }: Pool): string {
  const [amount, noun] = count === 1 ? ['one', 'die'] : [count, 'dice'];
  const kind = low < 0 ? 'Fate' : SIDES[high] && `${SIDES[high]}-sided`;
  return [
    kind ? `${amount} ${kind} ${noun}` : `${amount} ${noun} numbered 1 to ${high}`,
    reroll && `re-rolling ${sayTest(reroll)} ${reroll.once ? 'once' : 'until it is gone'}`,
    explodes && `rolling again and adding on ${high} (up to ${MOST_EXPLOSIONS} times)`,
    keep && `keeping the ${keep.highest ? 'highest' : 'lowest'}${keep.count === 1 ? '' : ` ${keep.count}`}`,
    counts && `counting those that show ${sayTest(counts)}`,
  ]
    .filter(Boolean)
    .join(', ');
}

/** Brackets go wherever reading from left to right could give another total than precedence does. */
function sayOperand(part: Expression, bare: boolean): string {
  const words = say(part);
  return bare || (part.kind !== 'operation' && !words.includes(',')) ? words : `(${words})`;
}

function outsideBrackets(words: string): string {
  const less = words.replace(/\([^()]*\)/g, '');
  return less === words ? words : outsideBrackets(less);
}

function say(part: Expression): string {
  if (part.kind === 'constant') return figure(part.value);
  if (part.kind === 'pool') return sayPool(part);
  const { left, operator, right } = part;
  if (left.start === left.end) return `minus ${sayOperand(right, false)}`;
  const adds = (each: Expression): boolean => each.kind === 'operation' && '+-'.includes(each.operator);
  const first = sayOperand(left, adds(part) && (adds(left) || left.kind === 'pool'));
  // A clause that a comma opened is closed by one, unless brackets close it.
  const pause = outsideBrackets(first).includes(',') ? ',' : '';
  return `${first}${pause} ${OPERATORS[operator]} ${sayOperand(right, false)}${operator === '/' ? ', rounded down' : ''}`;
}

/** How a roll was read, as a sentence. */
export function inWords({ left, comparison }: Notation): string {
  const question = comparison ? ` Is the result ${RELATIONS[comparison.relation]} ${say(comparison.right)}?` : '';
  return `${left.kind === 'constant' ? 'Take' : 'Roll'} ${say(left)}.${question}`;
}

import { takeAdvantages, withAdvantages } from './advantage.ts';
import { withoutAsides } from './asides.ts';
import { Cursor } from './cursor.ts';
import { across } from './mistake.ts';
import { readPool, RELATIONS } from './pool.ts';
import { tokensOf } from './tokens.ts';
import type { Expression, Notation, Operator } from './tree.ts';
import { refuseLeftOver, refuseMissing } from './unexpected.ts';

function operation(left: Expression, operator: Operator, right: Expression): Expression {
  return { kind: 'operation', operator, left, right, ...across(left, right) };
}

function readBrackets(cursor: Cursor): Expression {
  const open = cursor.previous;
  const inside = readSum(cursor);
  if (cursor.take(')')) return { ...inside, ...(inside.kind !== 'pool' && cursor.since(open)) };
  if (!['', 'vs', 'dc', ...RELATIONS].includes(cursor.next.text)) refuseLeftOver(cursor);
  if (cursor.text.includes(')', cursor.next.end)) cursor.refuse(cursor.next, 'A comparison cannot be in brackets.');
  const place = cursor.since(open);
  const typed = cursor.typed(place);
  return cursor.refuse(place, 'This bracket is never closed.', `${typed})`, typed.slice(1));
}

function readOperand(cursor: Cursor): Expression {
  const start = cursor.next;
  const sign = cursor.take('+', '-');
  if (sign) {
    const operand = readOperand(cursor);
    if (operand.kind === 'constant') {
      const value = sign === '-' ? 0 - operand.value : operand.value;
      return { kind: 'constant', value, signed: true, ...cursor.since(start) };
    }
    const zero = { kind: 'constant', value: 0, start: start.start, end: start.start } as const;
    return sign === '-' ? operation(zero, sign, operand) : operand;
  }
  if (cursor.take('(')) return readBrackets(cursor);
  const value = cursor.takeNumber();
  if (cursor.take('d', 'df')) return readPool(cursor, start, value ?? 1);
  return value === undefined ? refuseMissing(cursor) : { kind: 'constant', value, ...cursor.since(start) };
}

function readProduct(cursor: Cursor): Expression {
  let left = readOperand(cursor);
  for (let sign; (sign = cursor.take('*', 'x', '/'));) {
    left = operation(left, sign === 'x' ? '*' : sign, readOperand(cursor));
  }
  return left;
}

function readSum(cursor: Cursor): Expression {
  let left = readProduct(cursor);
  for (let sign; (sign = cursor.take('+', '-'));) left = operation(left, sign, readProduct(cursor));
  return left;
}

function readComparison(cursor: Cursor): Notation['comparison'] {
  // "vs DC 15" has both words.
  const worded = [cursor.take('vs'), cursor.take('dc')].some(Boolean);
  const relation = worded ? '>=' : cursor.take(...RELATIONS);
  return relation && { relation, right: readSum(cursor) };
}

/** Reads a roll's grammar, or throws a `DiceError`. Whether such dice can be rolled is for `check` to say. */
export function parse(text: string): Notation {
  const { words, rest } = takeAdvantages(text, withoutAsides(text, tokensOf(text)));
  const cursor = new Cursor(text, rest);
  const notation = { left: readSum(cursor), comparison: readComparison(cursor) };
  if (cursor.next.text) refuseLeftOver(cursor);
  return withAdvantages(text, notation, words);
}

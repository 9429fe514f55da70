import type { FaceTest, Operator, Relation } from './tree.ts';

export const MOST_EXPLOSIONS = 9;

export function holds(left: number, relation: Relation, right: number): boolean {
  return relation.includes(left > right ? '>' : left < right ? '<' : '=');
}

export function passes(face: number, { relation, value }: FaceTest): boolean {
  return holds(face, relation, value);
}

export function operate(left: number, operator: Operator, right: number): number {
  if (operator === '+') return left + right;
  if (operator === '-') return left - right;
  // Adding 0 turns −0 into 0.
  return (operator === '*' ? left * right : Math.floor(left / right)) + 0;
}

/** A stretch of the text as it was typed. `end` is just past it. */
export interface Place {
  readonly start: number;
  readonly end: number;
}

export type Relation = '>=' | '>' | '<=' | '<' | '=';
export type Operator = '+' | '-' | '*' | '/';

/** Picks out some of a die's faces. */
export interface FaceTest {
  readonly relation: Relation;
  readonly value: number;
}

/** Like dice, numbered `low` to `high`. Each is re-rolled, then explodes, then is kept or counted. */
export interface Pool extends Place {
  readonly kind: 'pool';
  /** Such as "4d6kh3". */
  readonly name: string;
  /** Such as "d6". */
  readonly die: string;
  readonly count: number;
  readonly low: number;
  readonly high: number;
  readonly reroll?: FaceTest & { readonly once: boolean };
  readonly explodes?: '!' | '!!';
  readonly keep?: { readonly highest: boolean; readonly count: number };
  readonly counts?: FaceTest;
}

export interface Constant extends Place {
  readonly kind: 'constant';
  readonly value: number;
  /** It had a sign of its own, as a modifier does. */
  readonly signed?: boolean;
}

export interface Operation extends Place {
  readonly kind: 'operation';
  readonly operator: Operator;
  readonly left: Expression;
  readonly right: Expression;
}

export type Expression = Pool | Constant | Operation;

/** A roll as it was read. It is plain data, so it can pass to and from a worker. */
export interface Notation {
  readonly left: Expression;
  readonly comparison?: { readonly relation: Relation; readonly right: Expression };
}

/** Every part of a roll, with each operation after its operands. */
export function partsOf({ left, comparison }: Notation): Expression[] {
  const within = (part: Expression): Expression[] =>
    part.kind === 'operation' ? [...within(part.left), ...within(part.right), part] : [part];
  return [left, comparison?.right ?? []].flat().flatMap(within);
}

export function poolsOf(notation: Notation): Pool[] {
  return partsOf(notation).filter((part) => part.kind === 'pool');
}

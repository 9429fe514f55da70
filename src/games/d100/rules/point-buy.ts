import { ATTRIBUTES, attributeTotal, LOWEST_ATTRIBUTE, type Attribute, type Attributes } from './attributes.ts';

export const POINTS = 60;
export const CREATION_CAP = 25;
export const POINT_BUY_TOTAL = LOWEST_ATTRIBUTE * ATTRIBUTES.length + POINTS;

export interface PointBuy {
  readonly pointsLeft: number;
  readonly overCap: readonly Attribute[];
  readonly atCap: readonly Attribute[];
  readonly legal: boolean;
}

export function pointBuy(attributes: Attributes): PointBuy {
  const pointsLeft = POINT_BUY_TOTAL - attributeTotal(attributes);
  const overCap = ATTRIBUTES.filter((name) => attributes[name] > CREATION_CAP);
  const atCap = ATTRIBUTES.filter((name) => attributes[name] === CREATION_CAP);
  return { pointsLeft, overCap, atCap, legal: pointsLeft >= 0 && overCap.length === 0 && atCap.length <= 1 };
}

import { chance } from '../../../dice/distribution.ts';
import { LOWEST_ATTRIBUTE, rolledTotals } from './attributes.ts';
import { CREATION_CAP, POINT_BUY_TOTAL } from './point-buy.ts';

/** Numbers that the text works out, and no calculator gives. */
export const WORKED = {
  'cost-of-the-cap': CREATION_CAP - LOWEST_ATTRIBUTE,
  'rolling-beats-buying': chance(rolledTotals(), (rolled) => rolled > POINT_BUY_TOTAL),
};

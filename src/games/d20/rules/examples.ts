import { SIMILARITY } from './modifiers.ts';

/** Numbers that the text works out, and no calculator gives. */
export const WORKED = {
  'three-likenesses': 3 * SIMILARITY.low,
};

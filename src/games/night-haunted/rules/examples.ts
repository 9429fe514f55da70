import { studyTurns } from './divination.ts';
import { SICKENED_DAMAGE } from './sickened.ts';
import { HOUSE_BONUS, STARTING_STATS, STARTING_STRENGTH } from './stats.ts';
import { CRUCIO_DAMAGE } from './unforgivables.ts';

/** Numbers that the text works out, and no calculator gives. */
export const WORKED = {
  'best-stat-with-house': STARTING_STATS[0] + HOUSE_BONUS,
  'strength-after-2-damage': STARTING_STRENGTH - 2,
  'two-sickened-turns': 2 * SICKENED_DAMAGE,
  'rounds-of-crucio-to-break': Math.ceil(STARTING_STRENGTH / CRUCIO_DAMAGE),
  'study-on-5-at-rank-2': studyTurns(5, 2),
};

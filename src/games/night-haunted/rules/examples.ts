import { listed, signed, titled } from '../../../dice/format.ts';
import { RANK_BONUS } from './advancement.ts';
import { CLAN_COUNT, CLAN_IDS, CLANS, type Clan } from './clans.ts';
import { studyTurns } from './divination.ts';
import { turnsToRecover } from './resting.ts';
import { SICKENED_DAMAGE } from './sickened.ts';
import { LEVEL_COSTS, LEVELS, SKILL_NAMES, SKILLS } from './skill-levels.ts';
import { HOUSE_BONUS, STARTING_STATS, STARTING_STRENGTH } from './stats.ts';
import { CRUCIO_DAMAGE } from './unforgivables.ts';

/** Numbers that the text works out, and no calculator gives. */
export const WORKED = {
  'best-stat-with-house': STARTING_STATS[0] + HOUSE_BONUS,
  'middling-stat-with-house': STARTING_STATS[1] + HOUSE_BONUS,
  'untrained-to-advanced': LEVEL_COSTS.basic + LEVEL_COSTS.advanced,
  'clans-lacking': CLAN_COUNT - CLAN_IDS.length,
  'apprentice-strength': STARTING_STRENGTH + RANK_BONUS,
  'strength-after-2-damage': STARTING_STRENGTH - 2,
  'turns-to-rest-off-4': turnsToRecover({ lost: 4, fatigue: 0 }, 0),
  'turns-to-rest-off-4-in-warmth': turnsToRecover({ lost: 4, fatigue: 0 }, 1),
  'two-sickened-turns': 2 * SICKENED_DAMAGE,
  'rounds-of-crucio-to-break': Math.ceil(STARTING_STRENGTH / CRUCIO_DAMAGE),
  'study-on-5-at-rank-1': studyTurns(5, 1),
};

function describeGrants({ bonus, skills }: Clan): string {
  const scores = Object.entries(bonus).map(([score, amount]) => `${signed(amount)} ${titled(score)}.`);
  const levels = [...LEVELS].reverse().flatMap((level) => {
    const names = SKILLS.filter((skill) => skills[skill] === level).map((skill) => SKILL_NAMES[skill]);
    return names.length > 0 ? `${titled(level)} ${listed(names, 'and')}.` : [];
  });
  return [...scores, ...levels].join(' ');
}

/** Each clan's bonus and Skills, in words: "+3 Strength. Advanced Creatures. Basic Fighting and Herbology." */
export const CLAN_GRANTS: Readonly<Record<string, string>> = Object.fromEntries(
  CLAN_IDS.map((id) => [id, describeGrants(CLANS[id])]),
);

import { choice, integer, mapValues, modifier, text, toggle } from '../../../calculator/inputs/fields.ts';
import type { ToggleField, ValuesOf } from '../../../calculator/inputs/fields.ts';
import { titled } from '../../../dice/format.ts';
import { SICKLE_DICE, STARTING_POINTS } from '../rules/character-creation.ts';
import { CLANS } from '../rules/clans.ts';
import { SKILL_NAMES, SKILLS, type Skill } from '../rules/skill-levels.ts';
import { HOUSES, SCORES, STARTING_STATS, type House, type Score } from '../rules/stats.ts';

// The sheet shows all of these, so a roll that fills them in need not open their folds and move its own button.
const POINTS = { fold: `Spend ${STARTING_POINTS} Points on Skills`, shownElsewhere: true };
const BY_HAND = { fold: 'Name, belongings and another clan', shownElsewhere: true };

const [best, middling, worst] = STARTING_STATS;

export type HouseId = Lowercase<House>;
export const HOUSE_NAMES = Object.fromEntries(
  Object.keys(HOUSES).map((house) => [house.toLowerCase(), house]),
) as Record<HouseId, House>;

const SCORE_NAMES = Object.fromEntries(SCORES.map((score) => [score, titled(score)])) as Record<Score, string>;

export const RAISE_FIELDS = Object.fromEntries(
  SKILLS.map((skill) => [`raise-${skill}`, toggle(`Raise ${SKILL_NAMES[skill]}`, POINTS)]),
) as Record<`raise-${Skill}`, ToggleField>;

/** A clan that we lack, copied from its post. */
export const OTHER_CLAN_FIELDS = {
  'clan-name': text('Clan’s name', 40, BY_HAND),
  'clan-expert': text('Clan’s Expert Skills', 100, BY_HAND),
  'clan-advanced': text('Clan’s Advanced Skills', 100, BY_HAND),
  'clan-basic': text('Clan’s Basic Skills', 100, BY_HAND),
  'clan-action': text('Inspired Action', 200, BY_HAND),
  'clan-flaw': text('Flaw', 200, BY_HAND),
  'clan-score': choice('Score that the clan raises', { none: 'None', ...SCORE_NAMES }, 'none', BY_HAND),
  'clan-bonus': modifier('Raised by', 1, 3, 1, BY_HAND),
};

export const BUILDER_FIELDS = {
  courage: modifier('Courage', worst, best, best),
  wisdom: modifier('Wisdom', worst, best, middling),
  cunning: modifier('Cunning', worst, best, worst),
  sickles: integer('Silver sickles', 0, SICKLE_DICE.high * SICKLE_DICE.count, 0),
  house: choice('House', HOUSE_NAMES, 'gryffindor'),
  clan: choice('Clan', { ...mapValues(CLANS, ({ name }): string => name), other: 'Another' }, 'other'),
  ...RAISE_FIELDS,
  name: text('Character’s name', 40, BY_HAND),
  items: text('Clan items chosen', 100, BY_HAND),
  ...OTHER_CLAN_FIELDS,
};
export type BuilderValues = ValuesOf<typeof BUILDER_FIELDS>;

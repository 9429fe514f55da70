import { mapValues, pick } from '../../../calculator/inputs/fields.ts';
import { createCharacter, STARTING_RANK, type Character } from '../rules/character-creation.ts';
import { CLANS, type Clan } from '../rules/clans.ts';
import { LEVELS, SKILL_LEVELS, SKILL_NAMES, SKILLS } from '../rules/skill-levels.ts';
import { STATS, type House } from '../rules/stats.ts';
import { HOUSE_NAMES, type BuilderValues } from './fields.ts';

/** A finished character, as plain data that can be stored. */
export interface Sheet extends Character {
  readonly name: string;
  readonly house: House;
  readonly clan: Clan;
  readonly rank: number;
  /** The clan's items that the player chose, in their own words. */
  readonly items: string;
  /** 0 until they are rolled. */
  readonly sickles: number;
}

function clanOf(values: BuilderValues): Clan {
  if (values.clan !== 'other') return CLANS[values.clan];
  const score = values['clan-score'];
  return {
    name: values['clan-name'],
    house: HOUSE_NAMES[values.house],
    bonus: score === 'none' ? {} : { [score]: values['clan-bonus'] },
    skills: mapValues(SKILL_NAMES, (_, skill) =>
      LEVELS.find((level) => SKILL_LEVELS[level] === values[`clan-${skill}`]),
    ),
    action: values['clan-action'],
    flaw: values['clan-flaw'],
  };
}

export function sheetOf(values: BuilderValues): Sheet {
  const [house, clan] = [HOUSE_NAMES[values.house], clanOf(values)];
  const raised = SKILLS.filter((skill) => values[`raise-${skill}`]);
  const character = createCharacter({ stats: pick(values, ...STATS), house, clan, raised });
  return { ...character, ...pick(values, 'name', 'items', 'sickles'), house, clan, rank: STARTING_RANK };
}

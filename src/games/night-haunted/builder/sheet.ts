import { pick } from '../../../calculator/inputs/fields.ts';
import { createCharacter, STARTING_RANK, type Character } from '../rules/character-creation.ts';
import { CLANS, type Clan } from '../rules/clans.ts';
import { SKILLS, type Level, type Skill } from '../rules/skill-levels.ts';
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

/** Reads lists such as "Charms, Potions and wand lore". A word that is no Skill, or comes twice, is a stray. */
function readClanSkills(values: BuilderValues): { skills: Clan['skills']; strays: string[] } {
  const skills: Partial<Record<Skill, Level>> = {};
  const strays: string[] = [];
  for (const level of ['expert', 'advanced', 'basic'] as const) {
    const typed = values[`clan-${level}`].toLowerCase().replace(/wand\W?lore/, 'wand-lore');
    for (const word of typed.split(/[\s,;.]+/)) {
      const skill = SKILLS.find((each) => each === word);
      if (skill && !skills[skill]) skills[skill] = level;
      else if (word && word !== 'and') strays.push(word);
    }
  }
  return { skills, strays };
}

function clanOf(values: BuilderValues): Clan {
  if (values.clan !== 'other') return CLANS[values.clan];
  const score = values['clan-score'];
  return {
    name: values['clan-name'],
    house: HOUSE_NAMES[values.house],
    bonus: score === 'none' ? {} : { [score]: values['clan-bonus'] },
    skills: readClanSkills(values).skills,
    action: values['clan-action'],
    flaw: values['clan-flaw'],
  };
}

export function sheetOf(values: BuilderValues): Sheet {
  const [house, clan] = [HOUSE_NAMES[values.house], clanOf(values)];
  const raised = SKILLS.filter((skill) => values[`raise-${skill}`]);
  const character = createCharacter({ stats: pick(values, ...STATS), house, clan, raised });
  const [stray] = values.clan === 'other' ? readClanSkills(values).strays : [];
  const faults = [...character.faults, ...(stray ? [`“${stray}” is no Skill, or is listed twice.`] : [])];
  return { ...character, ...pick(values, 'name', 'items', 'sickles'), house, clan, faults, rank: STARTING_RANK };
}

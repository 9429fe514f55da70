import { defaultsOf } from '../../../calculator/inputs/fields.ts';
import { d, type Dice, type Die } from '../../../dice/die.ts';
import { levelFromClan, SICKLE_DICE, STARTING_POINTS, STAT_DIE, type Stats } from '../rules/character-creation.ts';
import { CLAN_IDS, CLANS, type Clan } from '../rules/clans.ts';
import { raiseFrom, SKILLS, type Skill } from '../rules/skill-levels.ts';
import { STARTING_STATS } from '../rules/stats.ts';
import { RAISE_FIELDS, type BuilderValues, type HouseId } from './fields.ts';

/** A face for each clan that we have, since no other would give a character who is ready to play. */
const CLAN_DIE = d(CLAN_IDS.length);

/** A die whose box waits until those before it are typed, so that the form opens with only two. */
function later(die: Die): Die {
  return { ...die, followUp: true };
}

/** A d6 for each Stat makes the six orders equally likely, so one d6 can choose among them, with no ties to re-roll. */
function statsFor(die: number): Stats {
  const left: number[] = [...STARTING_STATS];
  const take = (at: number): number => left.splice(at, 1)[0] as number;
  return { courage: take(Math.floor((die - 1) / 2)), wisdom: take((die - 1) % 2), cunning: take(0) };
}

/** Each d12 counts along the Skills that can still be afforded, going round again if it must. */
function spendPoints(clan: Clan, dice: Dice): Skill[] {
  const costOf = (skill: Skill): number => raiseFrom(levelFromClan(clan, skill))?.cost ?? Infinity;
  const raised: Skill[] = [];
  for (let left = STARTING_POINTS; left > 0;) {
    const open = SKILLS.filter((skill) => !raised.includes(skill) && costOf(skill) <= left);
    const skill = open[
      (dice(later(d(12)), raised.length > 0 ? 'Next Skill d12' : 'Skill d12') - 1) % open.length
    ] as Skill;
    raised.push(skill);
    left -= costOf(skill);
  }
  return raised;
}

function rollLineage(dice: Dice): Partial<BuilderValues> {
  const clan = CLAN_IDS[dice(CLAN_DIE, `Clan ${CLAN_DIE.name}`) - 1] as keyof typeof CLANS;
  const raised = spendPoints(CLANS[clan], dice).map((skill) => [`raise-${skill}`, true] as const);
  return { ...Object.fromEntries(raised), house: CLANS[clan].house.toLowerCase() as HouseId, clan };
}

/** The changes that make any build into a legal, random one. It keeps its name. */
export function rollCharacter(dice: Dice): Partial<BuilderValues> {
  return {
    ...defaultsOf(RAISE_FIELDS),
    ...statsFor(dice(STAT_DIE, 'Stats d6')),
    ...rollLineage(dice),
    sickles: dice(later(SICKLE_DICE), `Sickles ${SICKLE_DICE.name}`),
    items: '',
  };
}

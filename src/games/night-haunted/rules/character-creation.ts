import { d, type Die } from '../../../dice/die.ts';
import type { Clan } from './clans.ts';
import { raiseFrom, SKILL_NAMES, SKILLS, type Level, type Skill } from './skill-levels.ts';
import { HOUSE_BONUS, HOUSES, SCORES, STARTING_LUCK, STARTING_SHADOW, STARTING_STRENGTH, STATS } from './stats.ts';
import type { House, Score, Stat } from './stats.ts';

export const STAT_DIE: Die = d(6);
export const STARTING_POINTS = 20;
export const STARTING_GEAR = ['a wand', 'a dirk'] as const;
export const SICKLE_DICE: Die = d(6, 3);
export const STARTING_RANK = 0;

export type Stats = Readonly<Record<Stat, number>>;

/** All that a player decides. */
export interface Choices {
  /** Before any bonus. */
  readonly stats: Stats;
  readonly house: House;
  readonly clan: Clan;
  /** The Skills that Points raise by a level. The starting Points cannot raise one twice. */
  readonly raised: readonly Skill[];
}

export interface Character {
  readonly scores: Readonly<Record<Score, number>>;
  readonly skills: Readonly<Record<Skill, Level>>;
  readonly pointsLeft: number;
  /** Each thing that makes it not legal, in words. */
  readonly faults: readonly string[];
}

function allDiffer(stats: Stats): boolean {
  return new Set(STATS.map((stat) => stats[stat])).size === STATS.length;
}

/** With a d6 for each Stat, the highest gets +1 and the lowest −1. A tie gives nothing, and is rolled again. */
export function statsFromDice(thrown: Stats): Stats | undefined {
  if (!allDiffer(thrown)) return undefined;
  const dice = STATS.map((stat) => thrown[stat]);
  function statFor(die: number): number {
    if (die === Math.max(...dice)) return 1;
    if (die === Math.min(...dice)) return -1;
    return 0;
  }
  return { courage: statFor(thrown.courage), wisdom: statFor(thrown.wisdom), cunning: statFor(thrown.cunning) };
}

export function levelFromClan(clan: Clan, skill: Skill): Level {
  return clan.skills[skill] ?? 'untrained';
}

export function createCharacter({ stats, house, clan, raised }: Choices): Character {
  const scores = { ...stats, strength: STARTING_STRENGTH, luck: STARTING_LUCK, shadow: STARTING_SHADOW };
  scores[HOUSES[house].toLowerCase() as Score] += HOUSE_BONUS;
  for (const score of SCORES) scores[score] += clan.bonus[score] ?? 0;

  const faults: string[] = [];
  if (!allDiffer(stats)) faults.push('The three Stats must differ.');
  if (clan.house !== house) faults.push(`${clan.name} is a clan of ${clan.house}, not ${house}.`);

  const skills = Object.fromEntries(SKILLS.map((skill) => [skill, levelFromClan(clan, skill)])) as Record<Skill, Level>;
  let pointsLeft = STARTING_POINTS;
  for (const skill of raised) {
    const raise = raiseFrom(skills[skill]);
    if (raise) [skills[skill], pointsLeft] = [raise.to, pointsLeft - raise.cost];
    else faults.push(`Our copy has no price for raising ${SKILL_NAMES[skill]} above Advanced.`);
  }
  if (pointsLeft < 0) faults.push(`You have spent ${-pointsLeft} Points too many.`);
  return { scores, skills, pointsLeft, faults };
}

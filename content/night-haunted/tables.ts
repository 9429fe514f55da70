import { numberCell, type Table } from '~/calculator/report/table.ts';
import { chance, enumerate } from '~/dice/distribution.ts';
import { signed, span, titled } from '~/dice/format.ts';
import { range } from '~/dice/range.ts';
import {
  askToDestroy,
  D6,
  DIVINATION_TARGETS,
  LEAST_STUDY,
  MEDIUMS,
  studyTurns,
} from '~/games/night-haunted/rules/divination.ts';
import { INJURY_LOCATIONS, LOCATION_DIE } from '~/games/night-haunted/rules/injuries.ts';
import { COMFORTS, recoveryPerTurn } from '~/games/night-haunted/rules/resting.ts';
import { DANGERS, hitChance, rollOdds, USUAL_TARGETS, type Outcome } from '~/games/night-haunted/rules/roll.ts';
import { LEVEL_COSTS, LEVELS, SKILL_LEVELS, type Level } from '~/games/night-haunted/rules/skill-levels.ts';
import { MASTER, UNTRAINED } from '~/games/night-haunted/rules/skills.ts';
import { HOUSE_BONUS, HOUSES, RANKS } from '~/games/night-haunted/rules/stats.ts';
import { casting, CURSE_TARGETS, CURSES } from '~/games/night-haunted/rules/unforgivables.ts';

const BONUSES = range(0, 3);

export const hitChances: Table = {
  caption: 'Chance of a hit, by target and Stat + Skill',
  head: ['Target', ...BONUSES.map(signed)],
  rows: range(USUAL_TARGETS.low, DIVINATION_TARGETS.high).map((target) => [
    numberCell(target),
    ...BONUSES.map((bonus) => ({ chance: hitChance(bonus, target) })),
  ]),
  heat: true,
};

const OUTCOME_NAMES: Record<Outcome, string> = { success: 'Success', mixed: 'Mixed success', failure: 'Failure' };

export const dangers: Table = {
  caption: 'What a hit and a miss mean',
  head: ['Danger', 'Hit', 'Miss'],
  rows: Object.entries(DANGERS).map(([danger, { hit, miss }]) => [
    titled(danger),
    OUTCOME_NAMES[hit],
    OUTCOME_NAMES[miss],
  ]),
};

export const houses: Table = {
  caption: 'What each House adds',
  head: ['House', 'Bonus'],
  rows: Object.entries(HOUSES).map(([house, stat]) => [house, `${signed(HOUSE_BONUS)} ${stat}`]),
};

export const ranks: Table = {
  caption: 'The Ranks',
  head: ['Rank', 'Title'],
  rows: RANKS.map((title, rank) => [numberCell(rank), title]),
};

const PRICES: Record<Level, string> = {
  untrained: 'Free',
  basic: `${LEVEL_COSTS.basic} Points`,
  advanced: `${LEVEL_COSTS.advanced} Points`,
  expert: 'Not in our copy',
  master: 'Not in our copy',
};

export const skillLevels: Table = {
  caption: 'The Skill levels',
  head: ['Level', 'From the level below', 'Adds'],
  rows: LEVELS.map((level) => [titled(level), PRICES[level], numberCell(SKILL_LEVELS[level], true)]),
};

export const resting: Table = {
  caption: 'A turn of rest, by comforts (food, drink, warmth)',
  head: ['Comforts', 'Strength', 'Fatigue'],
  rows: range(0, COMFORTS.length).map((comforts) => [
    numberCell(comforts),
    numberCell(recoveryPerTurn(comforts), true),
    numberCell(-recoveryPerTurn(comforts), true),
  ]),
};

export const injuryLocations: Table = {
  caption: 'Where an Injury lands',
  head: [LOCATION_DIE.name, 'Location'],
  rows: INJURY_LOCATIONS.map((location, at) => [numberCell(at + 1), titled(location)]),
};

export const confessions: Table = {
  caption: 'What each Unforgivable makes you explain',
  head: ['Curse', 'You must say'],
  rows: Object.entries(CURSES).map(([rule, { name, explain }]) => [{ text: name, rule }, titled(explain)]),
};

const TARGETS = Object.values(CURSE_TARGETS);

export const curseChances: Table = {
  caption: 'Chance of an Unforgivable’s full effect, by target',
  head: ['Shadow + Curses', ...TARGETS.map((target) => `${target}+`)],
  rows: range(UNTRAINED, 5).map((bonus) => [
    numberCell(bonus, true),
    ...TARGETS.map((target) => ({ chance: rollOdds(casting(bonus, target)).success })),
  ]),
  heat: true,
};

export const study: Table = {
  caption: 'Turns of study, by Divination rank',
  head: ['Rank', 'Turns', `Done in ${LEAST_STUDY}`],
  rows: range(UNTRAINED, MASTER).map((rank) => [
    numberCell(rank, true),
    span(studyTurns(D6.low, rank), studyTurns(D6.high, rank)),
    {
      chance: chance(
        enumerate((dice) => studyTurns(dice(D6), rank)),
        (turns) => turns === LEAST_STUDY,
      ),
    },
  ]),
};

export const mediums: Table = {
  caption: 'The mediums',
  head: ['Medium', 'Modifier', 'Notes'],
  rows: Object.values(MEDIUMS).map(({ name, modifier, note }) => [name, numberCell(modifier, true), note]),
};

export const finalQuestion: Table = {
  caption: 'Chance of learning how to destroy the Dark Lord',
  head: ['Rank', 'Title', 'Chance'],
  rows: RANKS.map((title, rank) => [
    numberCell(rank),
    title,
    {
      chance: chance(
        enumerate((dice) => askToDestroy(dice(D6), rank)),
        (outcome) => outcome === 'success',
      ),
    },
  ]),
  heat: true,
};

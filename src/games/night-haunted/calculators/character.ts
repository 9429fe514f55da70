import { calculator } from '../../../calculator/calculator.ts';
import { result } from '../../../calculator/odds/outcomes.ts';
import type { TableBlock } from '../../../calculator/report/report.ts';
import { listed, signed, titled } from '../../../dice/format.ts';
import { BUILDER_FIELDS, OTHER_CLAN_FIELDS } from '../builder/fields.ts';
import { describeLineage, printedSheet } from '../builder/printed.ts';
import { rollCharacter } from '../builder/random.ts';
import { sheetOf, type Sheet } from '../builder/sheet.ts';
import { levelFromClan } from '../rules/character-creation.ts';
import { CLANS } from '../rules/clans.ts';
import { LEVEL_COSTS, raiseFrom, SKILL_NAMES, SKILLS, type Skill } from '../rules/skill-levels.ts';
import { HOUSES, SCORES, STAT_RANGE, STATS } from '../rules/stats.ts';

function nameSkills(skills: readonly Skill[], conjunction: 'and' | 'or'): string {
  return listed(
    skills.map((skill) => SKILL_NAMES[skill]),
    conjunction,
  );
}

function describeStats({ scores }: Sheet): string {
  return STATS.map((stat) => `${titled(stat)} ${signed(scores[stat])}`).join(', ');
}

function clansOf(house: string): string[] {
  return Object.values(CLANS).flatMap((clan) => (clan.house === house ? clan.name : []));
}

function clanTable(): TableBlock {
  return {
    kind: 'table',
    caption: 'The clans that we have',
    head: ['House', 'Clans'],
    rows: Object.keys(HOUSES).map((house) => [house, clansOf(house).join(', ') || 'None']),
  };
}

/** The next thing to decide: the clan, then the Points. After that, what the Stats have come to. */
function advise(sheet: Sheet): string {
  const { house, clan, pointsLeft, skills, scores } = sheet;
  if (!clan.name || clan.house !== house) {
    const known = listed(clansOf(house), 'or');
    return known
      ? `In ${house}, choose ${known}, or fill in another clan.`
      : `We have no clan of ${house}, so fill one in from the author’s blog.`;
  }
  const tooHigh = STATS.find((stat) => scores[stat] > STAT_RANGE.high);
  if (tooHigh) return `Check the clan’s bonus: ${titled(tooHigh)} runs only to ${signed(STAT_RANGE.high)}.`;
  if (pointsLeft < LEVEL_COSTS.basic) return `With bonuses: ${describeStats(sheet)}.`;
  const basic = SKILLS.filter((skill) => skills[skill] === 'basic' && pointsLeft >= LEVEL_COSTS.advanced);
  const dearer = basic.length > 0 ? `; ${LEVEL_COSTS.advanced} make ${nameSkills(basic, 'or')} Advanced` : '';
  return `${LEVEL_COSTS.basic} Points make an Untrained Skill Basic${dearer}.`;
}

export default calculator({
  title: 'Character builder',
  summary: 'Choose or roll Stats, House, clan and Skills, check that the build is legal, and print it as a sheet.',
  aliases: ['character sheet', 'character generator', 'random character', 'pregen', 'clan picker'],
  fields: BUILDER_FIELDS,
  rulings: {},
  unused(values) {
    const { clan } = sheetOf(values);
    const unpriced = SKILLS.filter((skill) => !raiseFrom(levelFromClan(clan, skill)) && !values[`raise-${skill}`]);
    return [
      ...unpriced.map((skill) => `raise-${skill}`),
      ...(values.clan === 'other' ? [] : Object.keys(OTHER_CLAN_FIELDS)),
      ...(values['clan-score'] === 'none' ? ['clan-bonus'] : []),
    ];
  },
  odds(values) {
    const { scores, pointsLeft, faults } = sheetOf(values);
    const others = [
      result('points-left', 'Points left', pointsLeft),
      result('legal', 'A legal build', faults.length > 0 ? 'no' : 'yes'),
      ...SCORES.map((score) => result(score, titled(score), scores[score])),
    ];
    return { groups: {}, others };
  },
  report(values) {
    const sheet = sheetOf(values);
    const legal = sheet.faults.length === 0;
    return {
      answer: 'Points left',
      detail: legal
        ? [sheet.name, describeLineage(sheet)].filter(Boolean).join(' · ')
        : `Not legal. ${sheet.faults.join(' ')}`,
      setUp: sheet.name,
      advice: advise(sheet),
      rollLabel: 'Roll one',
      pictures: [printedSheet(sheet)],
      more: () => [clanTable()],
    };
  },
  roll(values, dice) {
    const changes = rollCharacter(dice);
    const sheet = sheetOf({ ...values, ...changes });
    const raised = SKILLS.filter((skill) => changes[`raise-${skill}`]);
    return {
      outcome: 'rolled',
      look: { name: describeLineage(sheet), tone: 'neutral' },
      why: `${describeStats(sheet)}, and ${sheet.sickles} sickles.`,
      follows: `The Points raise ${nameSkills(raised, 'and')}.`,
      rule: 'character-creation',
      changes,
    };
  },
  saves: { kind: 'character', label: 'Add to the party' },
  common: clanTable,
});

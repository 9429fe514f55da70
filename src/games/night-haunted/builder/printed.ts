import type { SheetBlock } from '../../../calculator/report/report.ts';
import { listed, signed, titled } from '../../../dice/format.ts';
import { SICKLE_DICE, STARTING_GEAR } from '../rules/character-creation.ts';
import { CLAN_ITEMS } from '../rules/clans.ts';
import { LEVELS, SKILL_LEVELS, SKILL_NAMES, SKILLS } from '../rules/skill-levels.ts';
import { RANKS, SCORES, STATS } from '../rules/stats.ts';
import type { Sheet } from './sheet.ts';

type Line = SheetBlock['lines'][number];

const BLOG = 'houselesshills.blogspot.com';
const UNKNOWN = 'See the clan’s post.';

export function describeLineage({ house, clan }: Sheet): string {
  return `${house}, ${clan.name ? `clan ${clan.name}` : 'clan to be filled in'}`;
}

function skillLines({ skills }: Sheet): Line[] {
  return [...LEVELS].reverse().flatMap((level): Line[] => {
    const names = SKILLS.filter((skill) => skills[skill] === level).map((skill) => SKILL_NAMES[skill]);
    return names.length > 0 ? [[`${titled(level)} ${signed(SKILL_LEVELS[level])}`, names.join(', ')]] : [];
  });
}

export function printedSheet(sheet: Sheet): SheetBlock {
  const { name, clan, scores, rank, items, sickles, pointsLeft, faults } = sheet;
  const notes = [
    faults.length > 0 && `Not legal. ${faults.join(' ')}`,
    pointsLeft > 0 && `${pointsLeft} Points are unspent.`,
    'Our copy lacks each House’s own Inspired Action and Flaw.',
    `The clan’s items and lore are at ${clan.post ?? BLOG}`,
  ];
  return {
    kind: 'sheet',
    title: name || 'Character sheet',
    lines: [
      ['House', describeLineage(sheet)],
      ['Rank', `${rank}, ${RANKS[rank]}`],
      ...SCORES.map((score, at): Line => [titled(score), (at < STATS.length ? signed : String)(scores[score])]),
      ...skillLines(sheet),
      ['Inspired Action', clan.action || UNKNOWN],
      ['Flaw', clan.flaw || UNKNOWN],
      ['Gear', titled(listed(STARTING_GEAR, 'and'))],
      ['Clan items', items || `Choose ${CLAN_ITEMS.chosen} of the clan’s ${CLAN_ITEMS.offered}.`],
      ['Silver sickles', `${sickles || `Roll ${SICKLE_DICE.name}.`}`],
    ],
    text: notes.filter(Boolean).join('\n'),
  };
}

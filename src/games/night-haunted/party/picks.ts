import { mapValues, type Values } from '../../../calculator/inputs/fields.ts';
import { signed, titled } from '../../../dice/format.ts';
import type { Pick, Seat } from '../../../party/declaration.ts';
import { valuesOf } from '../../../party/items.ts';
import { SKILL_NAMES, SKILLS, type Skill } from '../rules/skill-levels.ts';
import { DEFAULT_STATS } from '../rules/skills.ts';
import { STATS, type Stat } from '../rules/stats.ts';
import { WIZARD, type Wizard } from './character.ts';

/** What a character adds to a roll. Shadow counts only for Curses. */
export interface Bonus {
  readonly stat: number;
  readonly skill: number;
  readonly shadow: number;
}

const USUAL_STATS: Partial<Record<Skill, Stat>> = mapValues(DEFAULT_STATS, (named) =>
  STATS.find((stat) => named.startsWith(titled(stat))),
);

function bestStat(wizard: Wizard): Stat {
  return STATS.reduce((best, stat) => (wizard[stat] > wizard[best] ? stat : best));
}

function explainBest(skill: Skill): string {
  const name = SKILL_NAMES[skill];
  const why = skill in DEFAULT_STATS ? `${name}’s Stat depends on the approach` : `Our copy lacks ${name}’s Stat`;
  return `${why}, so we took the highest.`;
}

export function skillsInto(into: (bonus: Bonus, wizard: Wizard) => Partial<Values>): NonNullable<Seat['picks']> {
  return (character) => {
    const wizard = valuesOf(WIZARD, character);
    const labels = Object.fromEntries(STATS.map((stat) => [stat, [titled(stat), signed(wizard[stat])] as const]));
    const best = bestStat(wizard);
    return SKILLS.map((skill): Pick => {
      const usual = USUAL_STATS[skill];
      const shadow = skill === 'curses' ? wizard.shadow : 0;
      const shown = usual ?? best;
      return {
        key: skill,
        label: SKILL_NAMES[skill],
        figure: `${signed(wizard[shown] + wizard[skill] + shadow)} ${titled(shown)}${usual ? '' : '?'}`,
        group: 'Skills',
        variants: () => ({ labels, usual: shown }),
        fill(variant) {
          const stat = STATS.find((each) => each === variant);
          const set = into({ stat: wizard[stat ?? shown], skill: wizard[skill], shadow }, wizard);
          return { set, note: (stat ?? usual) ? undefined : explainBest(skill) };
        },
      };
    });
  };
}

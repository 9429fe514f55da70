import { choice, integer, mapValues, modifier, text, toggle } from '../../../calculator/inputs/fields.ts';
import type { ChoiceField, ToggleField, ValuesOf } from '../../../calculator/inputs/fields.ts';
import type { Action } from '../../../calculator/report/report.ts';
import { count, titled } from '../../../dice/format.ts';
import { kind, PARTY_LIMIT } from '../../../party/items.ts';
import { BUILDER_FIELDS } from '../builder/fields.ts';
import rest from '../calculators/rest.ts';
import starChart from '../calculators/star-chart.ts';
import { SHADOW } from '../hindrances.ts';
import { WISDOM } from '../parts/roll.ts';
import { CONDITIONS } from '../rules/conditions.ts';
import { INJURY_LOCATIONS, type Location, type Severity } from '../rules/injuries.ts';
import { SKILL_NAMES } from '../rules/skill-levels.ts';
import { MASTER, UNTRAINED } from '../rules/skills.ts';
import { HIGHEST_RANK, RANKS, STARTING_LUCK, STARTING_SHADOW, STARTING_STRENGTH } from '../rules/stats.ts';
import { fromBuilder } from './from-builder.ts';

const [SHEET, SKILLS, HARM, CHART, CLAN] = [
  'Stats and Rank',
  'Skills',
  'Conditions and Injuries',
  'Star chart',
  'House, clan and belongings',
];
const MOST_STRENGTH = rest.fields.lost.max;

type Condition = Lowercase<(typeof CONDITIONS)[number]> | 'dying';
const CONDITION_FIELDS = Object.fromEntries(
  [...CONDITIONS, 'Dying'].map((name) => [name.toLowerCase(), toggle(name, { fold: HARM })]),
) as Record<Condition, ToggleField>;

export const SEVERITIES = { none: 'None', minor: 'Minor', severe: 'Severe', grievous: 'Grievous' };
const INJURY_FIELDS = Object.fromEntries(
  INJURY_LOCATIONS.map((location) => [location, choice(titled(location), SEVERITIES, 'none', { fold: HARM })]),
) as Record<Location, ChoiceField<Severity | 'none'>>;

const STATE = {
  'strength-now': integer('Strength now', 0, MOST_STRENGTH, STARTING_STRENGTH),
  fatigue: rest.fields.fatigue,
  shadow: integer('Shadow', 0, SHADOW.max, STARTING_SHADOW),
  inspiration: toggle('Inspiration'),
  imperio: toggle('Holding Imperio'),
  ...CONDITION_FIELDS,
  ...INJURY_FIELDS,
};

const fields = {
  name: text('Name', 40),
  ...STATE,
  ...mapValues({ courage: 'Courage', wisdom: 'Wisdom', cunning: 'Cunning' }, (stat) =>
    modifier(stat, WISDOM.min, WISDOM.max, 0, { fold: SHEET }),
  ),
  strength: integer('Full Strength', 1, MOST_STRENGTH, STARTING_STRENGTH, { fold: SHEET }),
  luck: integer('Luck', 0, 20, STARTING_LUCK, { fold: SHEET }),
  rank: integer('Rank', 0, HIGHEST_RANK, 0, { fold: SHEET, hint: `0 is ${RANKS[0]}` }),
  ...mapValues(SKILL_NAMES, (skill) => modifier(skill, UNTRAINED, MASTER, UNTRAINED, { fold: SKILLS })),
  chart: { ...starChart.fields.chart, fold: CHART },
  used: { ...starChart.fields.used, label: 'Charted rolls spent', fold: CHART },
  pursuit: text('The pursuit that it is for', 100, { fold: CHART }),
  house: { ...BUILDER_FIELDS.house, fold: CLAN },
  clan: text('Clan', 40, { fold: CLAN }),
  action: text('Inspired Action', 200, { fold: CLAN }),
  flaw: text('Flaw', 200, { fold: CLAN }),
  items: text('Belongings', 200, { fold: CLAN }),
  sickles: integer('Silver sickles', 0, 9999, 0, { fold: CLAN }),
  build: text('The builder’s link', 12_000, { progress: true }),
};
export type Wizard = ValuesOf<typeof fields>;

export function injuriesOf(wizard: Wizard): Location[] {
  return INJURY_LOCATIONS.filter((location) => wizard[location] !== 'none');
}

export function chartLeft({ chart, used }: Wizard): readonly number[] {
  return chart.slice(used);
}

export function withoutMinorInjuries(wizard: Wizard): Partial<Wizard> {
  return Object.fromEntries(
    INJURY_LOCATIONS.flatMap((location) => (wizard[location] === 'minor' ? [[location, 'none']] : [])),
  );
}

/** What is amiss comes first, since a name's button may show only the start. */
function describe(wizard: Wizard): string {
  const conditions = Object.entries(CONDITION_FIELDS).filter(([key]) => wizard[key as Condition]);
  const [strength, weakened] = [
    `Strength ${wizard['strength-now']}/${wizard.strength}`,
    wizard['strength-now'] < wizard.strength,
  ];
  return [
    wizard.dying && 'Dying',
    weakened && strength,
    wizard.fatigue > 0 && `Fatigue ${wizard.fatigue}`,
    wizard.shadow > 0 && `Shadow ${wizard.shadow}`,
    ...conditions.map(([key, { label }]) => key !== 'dying' && label),
    ...injuriesOf(wizard).map((location) => `${titled(location)} ${wizard[location]}`),
    wizard.imperio && 'Holding Imperio',
    wizard.inspiration && 'Inspired',
    chartLeft(wizard).length > 0 && count(chartLeft(wizard).length, 'charted roll'),
    !weakened && strength,
  ]
    .filter(Boolean)
    .join(' · ');
}

function actions(wizard: Wizard): Action[] {
  const healed = mapValues({ ...CONDITION_FIELDS, ...INJURY_FIELDS }, (field) => field.default);
  const hurt = Object.entries(healed).some(([key, value]) => wizard[key as keyof typeof healed] !== value);
  const minor = withoutMinorInjuries(wizard);
  return [
    Object.keys(minor).length > 0 && { label: 'Rested', done: 'The Rest ended Minor Injuries.', set: minor },
    (hurt || wizard.chart.length > 0) && {
      label: 'Back in town',
      done: 'Back in town: Injuries and conditions are cleared, and any star chart has expired.',
      set: { ...healed, chart: [], used: 0, pursuit: '' },
    },
  ].filter((action) => action !== false);
}

export const WIZARD = kind({
  noun: 'character',
  heading: 'Characters',
  limit: PARTY_LIMIT,
  fields,
  state: Object.keys(STATE),
  describe,
  actions,
  builder: { calculator: 'character', label: 'Build one', read: fromBuilder },
});

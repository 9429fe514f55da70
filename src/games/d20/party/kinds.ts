import { choice, integer, mapValues, modifier, text, type ValuesOf } from '../../../calculator/inputs/fields.ts';
import { signed, titled } from '../../../dice/format.ts';
import { kind, PARTY_LIMIT } from '../../../party/items.ts';
import recovery from '../calculators/recovery.ts';
import spellCard from '../calculators/spell-card.ts';
import { MODIFIER } from '../parts/fields.ts';
import { FATIGUE_STEPS, type Fatigue } from '../rules/fatigue.ts';
import { MAGICAL_SKILLS } from '../rules/magical-skills.ts';
import { FATIGUE_PENALTIES } from '../rules/modifiers.ts';
import { FULL_REST_MINUTES, REST_MINUTES } from '../rules/recovery.ts';

const FATIGUE_NAMES = Object.fromEntries(FATIGUE_STEPS.map((step) => [step, titled(step)])) as Record<Fatigue, string>;

export const CASTER = kind({
  noun: 'character',
  heading: 'Characters',
  limit: PARTY_LIMIT,
  fields: {
    name: text('Name', 40),
    fatigue: choice('Fatigue', FATIGUE_NAMES, 'none'),
    constitution: recovery.fields.constitution,
    rested: integer('Minutes rested', 0, FULL_REST_MINUTES - REST_MINUTES, 0, { step: REST_MINUTES }),
    ...mapValues(MAGICAL_SKILLS, (name) => modifier(name, MODIFIER.min, MODIFIER.max, 0)),
  },
  state: ['fatigue', 'rested'],
  describe({ fatigue, rested }) {
    if (fatigue === 'none') return 'No fatigue';
    if (fatigue === 'unconscious') return 'Unconscious';
    return `${titled(fatigue)} ${signed(FATIGUE_PENALTIES[fatigue])}${rested > 0 ? ` · rested ${rested} minutes` : ''}`;
  },
  actions: ({ fatigue }) =>
    fatigue === 'none' || fatigue === 'unconscious'
      ? []
      : [{ label: 'Rest a full hour', done: 'Rested a full hour.', set: { fatigue: 'none', rested: 0 } }],
});
export type Caster = ValuesOf<typeof CASTER.fields>;

/** A card without its caster's modifier. */
const { name, skill, dc, critical, ...lines } = spellCard.fields;
const otherLines = Object.fromEntries(Object.entries(lines).filter(([key]) => key !== 'modifier'));

export const SPELL = kind({
  noun: 'spell',
  heading: 'Spellbook',
  limit: 200,
  fields: { name, skill: { ...skill, fold: undefined, hint: 'such as Charms' }, dc, critical, ...otherLines },
  describe: (spell) =>
    [spell.skill, `DC ${spell.dc}`, spell.critical > 0 && `critical ${signed(spell.critical)}`]
      .filter(Boolean)
      .join(' · '),
  builder: { calculator: 'spell-card', label: 'Write a card', read: (values) => values },
});

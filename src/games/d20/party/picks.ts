import type { Values } from '../../../calculator/inputs/fields.ts';
import { slug } from '../../../calculator/inputs/spelling.ts';
import { signed } from '../../../dice/format.ts';
import type { Pick, Seat } from '../../../party/declaration.ts';
import { itemsOf, nameOf, valuesOf, type Item } from '../../../party/items.ts';
import { MAGICAL_SKILLS, type MagicalSkill } from '../rules/magical-skills.ts';
import { CASTER, SPELL, type Caster } from './kinds.ts';

const SKILLS = Object.keys(MAGICAL_SKILLS) as MagicalSkill[];

/** The skills that a card's free text names, in its order: "charm", "Counterjinx", "Hexes and Curses, Warding". */
export function skillsNamedIn(line: string): MagicalSkill[] {
  const words = slug(line)
    .split(/\P{L}+/u)
    .filter((word) => word.length > 2 && word !== 'and');
  const named = words.flatMap((word) =>
    SKILLS.filter((skill) => [skill.replaceAll('-', ''), ...skill.split('-')].some((part) => part.startsWith(word))),
  );
  return [...new Set(named)];
}

/** Turns a caster's modifier in the skill, and the spell if there is one, into a calculator's values. */
type Into = (modifier: number, caster: Caster, spell?: Values) => Partial<Values>;

function spellPick(caster: Caster, item: Item, into: Into): Pick {
  const label = nameOf(item);
  return {
    key: item.id,
    label,
    figure: `DC ${item.entries.dc ?? SPELL.fields.dc.default}`,
    group: 'Spellbook',
    item,
    variants() {
      const named = skillsNamedIn(item.entries.skill ?? '');
      const offered = named.length > 0 ? named : SKILLS;
      const labels = Object.fromEntries(
        offered.map((skill) => [skill, [MAGICAL_SKILLS[skill], signed(caster[skill])] as const]),
      );
      return { labels, usual: named[0] };
    },
    fill(variant) {
      const [usual] = skillsNamedIn(item.entries.skill ?? '');
      const skill = SKILLS.find((each) => each === variant) ?? usual;
      if (!skill) return { unable: `The card of ${label} names no magical skill, so choose one.` };
      return { set: into(caster[skill], caster, valuesOf(SPELL, item)) };
    },
  };
}

export function skillsInto(into: Into): NonNullable<Seat['picks']> {
  return (character) => {
    const caster = valuesOf(CASTER, character);
    return SKILLS.map((skill) => ({
      key: skill,
      label: MAGICAL_SKILLS[skill],
      figure: signed(caster[skill]),
      group: 'Magical skills',
      fill: () => ({ set: into(caster[skill], caster) }),
    }));
  };
}

export function skillsAndSpellsInto(into: Into): NonNullable<Seat['picks']> {
  return (character, party) => {
    const caster = valuesOf(CASTER, character);
    return [
      ...skillsInto(into)(character, party),
      ...itemsOf(party, 'spell').map((item) => spellPick(caster, item, into)),
    ];
  };
}

import { pick } from '../../../calculator/inputs/fields.ts';
import { listed } from '../../../dice/format.ts';
import type { Filling, Seat, StandIn } from '../../../party/declaration.ts';
import { nameOf, valuesOf, type Item } from '../../../party/items.ts';
import unforgivable from '../calculators/unforgivable.ts';
import { DEAF_PENALTY } from '../rules/conditions.ts';
import { TWO_D6 } from '../rules/roll.ts';
import { chartLeft, injuriesOf, WIZARD, type Wizard } from './character.ts';
import { skillsInto } from './picks.ts';

/** Gives a seat's `fill` the character's values and name, and adds what holds for any roll. */
export function filling(fill: (wizard: Wizard, name: string) => Filling): (character: Item) => Filling {
  return (character) => {
    const [wizard, name] = [valuesOf(WIZARD, character), nameOf(character)];
    const filled = fill(wizard, name);
    return wizard.dying
      ? { ...filled, note: `${name} is Dying, a rule that our copy lacks. ${filled.note ?? ''}`.trim() }
      : filled;
  };
}

function standIn(character: Item): StandIn | undefined {
  const wizard = valuesOf(WIZARD, character);
  const [total] = chartLeft(wizard);
  if (total === undefined) return undefined;
  const label = `Spend the charted ${total}${wizard.pursuit && ` (${wizard.pursuit})`}`;
  return { label, die: TWO_D6.name, total, set: { used: wizard.used + 1 } };
}

function describeInjuries(wizard: Wizard, name: string): string | undefined {
  const injured = injuriesOf(wizard).map((location) => location.replace('-', ' '));
  return injured.length > 0
    ? `${name} is injured in the ${listed(injured, 'and')}: a roll that this hampers is Deadly.`
    : undefined;
}

/** What a calculator with no toggles for conditions cannot count. */
function uncounted(wizard: Wizard, name: string, ...notes: (string | false)[]): Filling {
  if (wizard.blind) return { unable: `${name} is Blind, so every test is a Luck roll. Our copy lacks its dice.` };
  return { note: [...notes, describeInjuries(wizard, name)].filter(Boolean).join(' ') || undefined };
}

export const roller: Seat = {
  personal: ['injured', 'spoken'],
  fill: filling((wizard, name) => ({
    set: pick(wizard, 'befuddled', 'blind', 'deaf'),
    note: describeInjuries(wizard, name),
  })),
  picks: skillsInto((bonus) => ({ ...bonus })),
  standIn,
};

export const member: Seat = {
  fill: filling((wizard, name) =>
    wizard.befuddled
      ? { unable: `${name} is Befuddled, so their roll is Deadly: make it alone.` }
      : uncounted(wizard, name),
  ),
  picks: skillsInto(({ stat, skill, shadow }, { deaf }) => ({
    score: stat + skill + shadow + (deaf ? DEAF_PENALTY : 0),
  })),
};

export const seer: Seat = {
  fill: filling((wizard, name) => ({
    ...uncounted(wizard, name),
    set: {
      wisdom: wizard.wisdom,
      rank: wizard.divination,
      'character-rank': wizard.rank,
      ...pick(wizard, 'deaf', 'befuddled'),
    },
  })),
  standIn,
};

export const curser: Seat = {
  fill: filling((wizard, name) => {
    const shadow = Math.min(wizard.shadow, unforgivable.fields.shadow.max);
    const hindered = wizard.befuddled ? 'Befuddled' : wizard.deaf && 'Deaf';
    return {
      ...uncounted(
        wizard,
        name,
        hindered &&
          `${name} is ${hindered}, which makes a spoken spell Deadly, but an Unforgivable is always Safe: the Referee decides.`,
      ),
      set: {
        shadow,
        'more-shadow': wizard.shadow - shadow,
        curses: wizard.curses,
        deaf: wizard.deaf,
        holding: wizard.imperio,
      },
    };
  }),
  after(character, { before, after }) {
    const [was = 0, now = 0] = [before, after].map((values) => Number(values.shadow) + Number(values['more-shadow']));
    const shadow = Math.min(valuesOf(WIZARD, character).shadow + now - was, WIZARD.fields.shadow.max);
    return { set: { shadow, ...(before.curse === 'imperio' && { imperio: after.holding && !after.lost }) } };
  },
  standIn,
};

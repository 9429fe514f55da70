import { pick, type Values } from '../../../calculator/inputs/fields.ts';
import { showing } from '../../../dice/showing.ts';
import {
  everyMember,
  type Effect,
  type Filling,
  type Happening,
  type PartyRules,
  type Seat,
} from '../../../party/declaration.ts';
import { nameOf, valuesOf, type Item } from '../../../party/items.ts';
import { cast, type CastRulings, type Outcome } from '../rules/cast.ts';
import { FATIGUE_STEPS, shifted, tires, type Fatigue } from '../rules/fatigue.ts';
import { FATIGUE_PENALTIES, spellOf, type Casting } from '../rules/modifiers.ts';
import type { Side } from '../rules/opposed.ts';
import type { Rulings } from '../rulings.ts';
import { CASTER, SPELL, type Caster } from './kinds.ts';
import { skillsAndSpellsInto, skillsInto } from './picks.ts';
import { sample } from './sample.ts';

/** A modifier for a calculator that has no field for fatigue. */
function tired(modifier: number, { fatigue }: Caster): number {
  return modifier + (fatigue === 'unconscious' ? 0 : FATIGUE_PENALTIES[fatigue]);
}

function awake(character: Item): Filling {
  const { fatigue, constitution, rested } = valuesOf(CASTER, character);
  if (fatigue !== 'unconscious') return { set: { fatigue, constitution, rested: fatigue === 'none' ? 0 : rested } };
  return { unable: `${nameOf(character)} is unconscious. The rules for waking are not in our copy.` };
}

/** Any cast ends a rest. */
function afterSteps(character: Item, steps: number): Effect {
  return { set: { fatigue: shifted(valuesOf(CASTER, character).fatigue, steps), rested: 0 } };
}

function afterCast(character: Item, { before, roll, outcome, rulings }: Happening): Effect | undefined {
  if (!roll || !outcome) return undefined;
  const casting = before as Values & Casting & CastRulings;
  // With no wand a miscast shows as a critical failure, so only the dice can tell.
  const { withWand } =
    casting.wand === 'none'
      ? cast(showing(...roll.dice.map(({ total }) => total)), spellOf(casting), casting)
      : { withWand: outcome as Outcome };
  return afterSteps(
    character,
    Number(tires({ outcome: outcome as Outcome, withWand }, (rulings as Values & Rulings).tiring)),
  );
}

function stepsTaken({ before, after }: Happening): number {
  return FATIGUE_STEPS.indexOf(after.fatigue as Fatigue) - FATIGUE_STEPS.indexOf(before.fatigue as Fatigue);
}

const caster: Seat = {
  personal: ['wand', 'unknown', 'silent', 'no-material', 'extra-time'],
  fill: awake,
  picks: skillsAndSpellsInto((modifier, _, spell) => ({ modifier, ...(spell && pick(spell, 'dc', 'critical')) })),
  after: afterCast,
};

const tracked: Seat = {
  ...caster,
  fill: (character) => ({ set: pick(valuesOf(CASTER, character), 'fatigue') }),
  after: (character, happening) => happening.roll && afterSteps(character, stepsTaken(happening)),
};

const rester: Seat = {
  fill: awake,
  after(character, happening) {
    const now = valuesOf(CASTER, character).fatigue;
    const fatigue = happening.outcome === 'rested' ? 'none' : shifted(now, happening.roll ? stepsTaken(happening) : 0);
    return { set: { fatigue, rested: fatigue === 'none' ? 0 : happening.after.rested } };
  },
};

function contestant(side: Side, label: string): Seat {
  return { label, fill: awake, picks: skillsInto((modifier, each) => ({ [side]: tired(modifier, each) })) };
}

function duellist(side: Side, label: string): Seat {
  const picks = skillsAndSpellsInto((modifier, each, spell) => ({
    [side]: tired(modifier, each),
    [`${side}-dc`]: spell?.dc,
    [`${side}-critical`]: spell?.critical,
  }));
  return { label, fill: awake, picks, after: afterCast };
}

export default {
  kinds: { character: CASTER, spell: SPELL },
  uses: {
    spell: { seats: [caster], onScreen: true },
    fatigue: { seats: [tracked] },
    recovery: { seats: [rester], onScreen: 'Rest' },
    opposed: { seats: [contestant('first', 'First'), contestant('second', 'Second')] },
    duel: { seats: [duellist('first', 'First'), duellist('second', 'Second')] },
    party: everyMember({
      fill: awake,
      picks: skillsInto((modifier, each) => ({ score: tired(modifier, each) })),
      after: afterCast,
    }),
    'spell-card': {
      seats: [
        {
          fill: awake,
          picks: skillsAndSpellsInto((modifier, each, spell) => ({ ...spell, modifier: tired(modifier, each) })),
          after: afterCast,
        },
      ],
    },
  },
  sample,
} satisfies PartyRules;

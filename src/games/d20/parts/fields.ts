import {
  choice,
  integer,
  mapValues,
  modifier,
  pick,
  toggle,
  type IntegerField,
} from '../../../calculator/inputs/fields.ts';
import { signed, titled } from '../../../dice/format.ts';
import { CONDITIONS, FATIGUE_PENALTIES, WANDS } from '../rules/modifiers.ts';
import { RULINGS } from '../rulings.ts';

export const MODIFIER = modifier('Skill modifier', -10, 40, 7);
export const DC = integer('DC', 0, 60, 15);
export const CRITICAL = modifier('Critical Modifier', 0, 15, 0);

/** A modifier with conditions and fatigue already counted in. */
export function finalModifier(label: string, start: number): IntegerField {
  return modifier(label, -30, 50, start);
}

function withPenalties<K extends string>(penalties: Record<K, number>): Record<K, string> {
  return mapValues(penalties, (penalty, key) => (penalty === 0 ? titled(key) : `${titled(key)} ${signed(penalty)}`));
}

const fold = 'Conditions and other modifiers';

export const CASTING_FIELDS = {
  modifier: MODIFIER,
  dc: DC,
  wand: choice('Wand', withPenalties(WANDS), 'own'),
  critical: { ...CRITICAL, fold },
  similarity: modifier('Similarities', 0, 10, 0, { fold }),
  unknown: toggle(`Spell not known ${signed(CONDITIONS.unknown)}`, { fold }),
  silent: toggle(`No verbal component ${signed(CONDITIONS.silent)}`, { fold }),
  'no-material': toggle(`No material component ${signed(CONDITIONS['no-material'])}`, { fold }),
  'extra-time': toggle(`Full Round action ${signed(CONDITIONS['extra-time'])}`, { fold }),
  fatigue: choice('Fatigue', withPenalties(FATIGUE_PENALTIES), 'none', { fold }),
};

/** The rulings that bear on a caster who has a wand. */
export const CHECK_RULINGS = pick(RULINGS, 'natural-20', 'automatic', 'miscast');
export const CASTING_RULINGS = { ...CHECK_RULINGS, wandless: RULINGS.wandless };

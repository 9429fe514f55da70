import { total, type Term } from '../../../dice/modifiers.ts';
import type { Spell } from './cast.ts';

export const WANDS = { own: 0, borrowed: -4, none: -10 } as const;
export const CONDITIONS = { unknown: -10, silent: -4, 'no-material': -4, 'extra-time': 2 } as const;
export const FATIGUE_PENALTIES = { none: 0, winded: -1, fatigued: -2, exhausted: -3 } as const;
/** What the GM may give for each likeness. */
export const SIMILARITY = { low: 1, high: 2 } as const;

/** A caster, a spell and the circumstances. */
export interface Casting extends Record<keyof typeof CONDITIONS, boolean> {
  readonly modifier: number;
  readonly dc: number;
  readonly critical: number;
  readonly wand: keyof typeof WANDS;
  readonly similarity: number;
  readonly fatigue: keyof typeof FATIGUE_PENALTIES;
}

export function bonusTerms(casting: Casting): Term[] {
  const condition = (name: keyof typeof CONDITIONS): number => (casting[name] ? CONDITIONS[name] : 0);
  return [
    { label: 'skill', value: casting.modifier },
    { label: casting.wand === 'none' ? 'no wand' : 'borrowed wand', value: WANDS[casting.wand] },
    { label: 'spell not known', value: condition('unknown') },
    { label: 'no verbal component', value: condition('silent') },
    { label: 'no material component', value: condition('no-material') },
    { label: 'extra time', value: condition('extra-time') },
    { label: 'similarities', value: casting.similarity },
    { label: casting.fatigue, value: FATIGUE_PENALTIES[casting.fatigue] },
  ];
}

export function spellOf(casting: Casting): Spell {
  const { dc, critical, wand } = casting;
  return { bonus: total(bonusTerms(casting)), dc, critical, noWand: wand === 'none' };
}

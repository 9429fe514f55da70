import type { Fraction } from '../../../dice/fraction.ts';
import { rollOdds, type Attempt } from './roll.ts';

export const CURSE_TARGETS = { low: 6, middle: 9, high: 12 } as const;
export const SHADOW_GAIN = 1;
export const CRUCIO_DAMAGE = 1;
export const CRUCIO_MIXED_ROUNDS = 1;
export const AVADA_KEDAVRA_MIXED_DAMAGE = 1;

export const CURSES = {
  crucio: {
    name: 'Crucio',
    explain: 'why the victim’s suffering will please you',
    success: `${CRUCIO_DAMAGE} Non-Lethal damage each round, and Sickened, while you keep it up.`,
    mixed: `${CRUCIO_DAMAGE} Non-Lethal damage, and Sickened for ${CRUCIO_MIXED_ROUNDS} round.`,
  },
  imperio: {
    name: 'Imperio',
    explain: 'why you deserve obedience',
    success: 'You control the victim’s mind.',
    mixed: 'The victim carries out part of one command, then control ends.',
  },
  'avada-kedavra': {
    name: 'Avada Kedavra',
    explain: 'why the victim’s life is nothing to you',
    success: 'The curse lands. Only a dodge, a large solid object or Luck can stop it.',
    mixed: `The victim takes ${AVADA_KEDAVRA_MIXED_DAMAGE} damage.`,
  },
} as const;
export type Curse = keyof typeof CURSES;

/** `bonus` is Shadow + Curses + any modifier. */
export function casting(bonus: number, target: number): Attempt {
  return { bonus, target, danger: 'safe' };
}

/** The chance of keeping control through so many rolls, each made with the Shadow that the caster has now. */
export function controlHeld(hold: Attempt, holds: number): Fraction {
  return rollOdds(hold).success.power(holds);
}

/** The chance of taking control and then keeping it, helped by the Shadow that the cast gives. */
export function controlKept(cast: Attempt, holds: number): Fraction {
  return rollOdds(cast).success.times(controlHeld({ ...cast, bonus: cast.bonus + SHADOW_GAIN }, holds));
}

import { d, type Dice, type Die } from '../../../dice/die.ts';
import { chances, enumerate, paired, type Distribution } from '../../../dice/distribution.ts';
import type { Fraction } from '../../../dice/fraction.ts';
import type { Rulings } from '../rulings.ts';
import { lands, readCast, type Cast, type CastRulings, type Spell } from './cast.ts';
import { rollCheck } from './check.ts';

export const DUEL_OUTCOMES = ['deflected', 'both', 'first-only', 'second-only', 'neither'] as const;
export type DuelOutcome = (typeof DUEL_OUTCOMES)[number];
export type DuelRulings = CastRulings & Pick<Rulings, 'duel-tie'>;

/** The text names no die for the scatter, so the compass is our stand-in. */
export const COMPASS = ['north', 'north-east', 'east', 'south-east', 'south', 'south-west', 'west', 'north-west'];
export const SCATTER_DIE: Die = { ...d(COMPASS.length), followUp: true, optional: true };

/** A duellist rolls in full even when success is automatic, since the total can still tie. */
export function duelCast(dice: Dice, spell: Spell, rulings: CastRulings, whose?: string): Cast {
  return readCast(rollCheck(dice, spell.bonus, rulings['natural-20'], whose), spell, rulings);
}

export function duel(first: Cast, second: Cast, tie: Rulings['duel-tie']): DuelOutcome {
  if (!lands(first.outcome)) return lands(second.outcome) ? 'second-only' : 'neither';
  if (!lands(second.outcome)) return 'first-only';
  const tied = tie === 'totals' ? first.total === second.total : first.die === second.die;
  return tied ? 'deflected' : 'both';
}

export function duelOdds(first: Spell, second: Spell, rulings: DuelRulings): Record<DuelOutcome, Fraction> {
  const every = (spell: Spell): Distribution<Cast> => enumerate((dice) => duelCast(dice, spell, rulings));
  return chances(
    paired(every(first), every(second), (a, b) => duel(a, b, rulings['duel-tie'])),
    DUEL_OUTCOMES,
  );
}

import type { Dice } from '../../../dice/die.ts';
import { chances, enumerate } from '../../../dice/distribution.ts';
import type { Fraction } from '../../../dice/fraction.ts';
import type { Rulings } from '../rulings.ts';
import { D20, plainCheck, rollCheck, type Check } from './check.ts';

export const CRITICAL_FAILURE = 1;
export const MISCAST_RANGE = 3;
export const PARTIAL_RANGE = 3;
export const TAKE_10 = 10;

export const OUTCOMES = [
  'success',
  'partial-1',
  'partial-2',
  'partial-3',
  'failure',
  'miscast',
  'critical-failure',
] as const;
export type Outcome = (typeof OUTCOMES)[number];

export type CastRulings = Pick<Rulings, 'natural-20' | 'automatic' | 'miscast' | 'wandless'>;

export interface Spell {
  /** The modifier after conditions and fatigue. */
  readonly bonus: number;
  readonly dc: number;
  /** The spell's Critical Modifier. */
  readonly critical: number;
  readonly noWand?: boolean;
}

export interface Cast extends Check {
  readonly outcome: Outcome;
  /** What the same dice give a caster who has a wand. */
  readonly withWand: Outcome;
}

/** The highest die that is a critical failure. */
export function criticalNumber(critical: number): number {
  return CRITICAL_FAILURE + critical;
}

/** The highest die that is a miscast. */
export function miscastNumber(critical: number): number {
  return criticalNumber(critical) + MISCAST_RANGE;
}

export function isAutomatic({ bonus, dc }: Spell): boolean {
  return bonus >= dc;
}

/** Whether the spell is cast at all, fully or partly. */
export function lands(outcome: Outcome): boolean {
  return outcome !== 'failure' && outcome !== 'miscast' && outcome !== 'critical-failure';
}

function isMiscast({ die, total }: Check, { dc, critical }: Spell, ruling: Rulings['miscast']): boolean {
  if (die > miscastNumber(critical)) return false;
  if (ruling === 'always') return true;
  return ruling === 'last' ? dc - total > PARTIAL_RANGE : total < dc;
}

function outcomeWithWand(check: Check, spell: Spell, rulings: CastRulings): Outcome {
  const criticalDie = check.die <= criticalNumber(spell.critical);
  if (isAutomatic(spell) && (rulings.automatic === 'always' || !criticalDie)) return 'success';
  if (criticalDie) return 'critical-failure';
  if (isMiscast(check, spell, rulings.miscast)) return 'miscast';
  const short = spell.dc - check.total;
  if (short <= 0) return 'success';
  if (short === 1) return 'partial-1';
  if (short === 2) return 'partial-2';
  if (short === PARTIAL_RANGE) return 'partial-3';
  return 'failure';
}

export function readCast(check: Check, spell: Spell, rulings: CastRulings): Cast {
  const withWand = outcomeWithWand(check, spell, rulings);
  const stands = !spell.noWand || (rulings.wandless === 'except-partial' ? lands(withWand) : withWand === 'success');
  // Spreading the check would be the slowest step in a party's odds.
  const { die, bonus, reroll, total } = check;
  return { outcome: stands ? withWand : 'critical-failure', withWand, die, bonus, reroll, total };
}

export function cast(dice: Dice, spell: Spell, rulings: CastRulings): Cast {
  // An automatic success has no use for a re-roll.
  const check = isAutomatic(spell)
    ? plainCheck(dice(D20), spell.bonus)
    : rollCheck(dice, spell.bonus, rulings['natural-20']);
  return readCast(check, spell, rulings);
}

export function take10(spell: Spell, rulings: CastRulings): Cast {
  return readCast(plainCheck(TAKE_10, spell.bonus), spell, rulings);
}

export function castOdds(spell: Spell, rulings: CastRulings): Record<Outcome, Fraction> {
  return chances(
    enumerate((dice) => cast(dice, spell, rulings).outcome),
    OUTCOMES,
  );
}

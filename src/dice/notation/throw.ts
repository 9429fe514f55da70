import type { Die } from '../die.ts';
import { range } from '../range.ts';
import { holds, MOST_EXPLOSIONS, operate, passes } from './meaning.ts';
import type { Expression, Notation, Pool } from './tree.ts';

export interface FallenDie {
  /** The faces that add up to it: more than one if it exploded. */
  readonly faces: readonly number[];
  /** Faces that came up and were rolled again. */
  readonly rerolled: readonly number[];
  readonly value: number;
  /** False for a die that was dropped, or that was not counted. */
  readonly kept: boolean;
}

export interface FallenPool {
  /** Such as "4d6kh3". */
  readonly name: string;
  readonly dice: readonly FallenDie[];
  readonly total: number;
}

/** How a roll fell. */
export interface Fall {
  /** The left side's. */
  readonly total: number;
  /** The right side's total, if there is a comparison. */
  readonly against?: number;
  /** Whether that comparison holds. */
  readonly success?: boolean;
  readonly pools: readonly FallenPool[];
}

/** Gives one face. `nth` counts the roll's dice from 1, and `again` the earlier throws of this one. */
export type Faces = (die: Die, nth: number, again: number) => number;

/** A die that stands one time in this many, or more often, is re-rolled whole, as it is at a table. */
const LONGEST_ODDS = 10;
const MOST_WHOLE_REROLLS = 50;
/** No fair die comes near this, since a narrowed one is re-rolled again at most one time in three. */
const MOST_REROLLS = 100;

const added = (numbers: readonly number[]): number => numbers.reduce((sum, next) => sum + next, 0);

function throwDice(
  { die: name, count, low, high, reroll, explodes }: Pool,
  before: number,
  source: Faces,
): Omit<FallenDie, 'kept'>[] {
  const first = { name, count: 1, low, high };
  // Leaving out the ends that cannot stand gives the same odds, in a throw or two.
  const standing = range(low, high).filter((face) => !reroll || reroll.once || !passes(face, reroll));
  const narrowed = { ...first, low: Math.min(...standing), high: Math.max(...standing) };
  const wholeRerolls = standing.length * LONGEST_ODDS > high - low ? MOST_WHOLE_REROLLS : 0;

  return range(before + 1, before + count).map((nth) => {
    const [faces, rerolled]: [number[], number[]] = [[], []];
    function next(die: Die): number {
      const again = faces.length + rerolled.length;
      return source({ ...die, followUp: again > 0 }, nth, again);
    }
    do {
      let face = next(first);
      for (let tries = 0; reroll && passes(face, reroll) && !(reroll.once && tries > 0); tries++) {
        if (tries === MOST_REROLLS) throw new RangeError(`The dice are stuck on ${face}.`);
        rerolled.push(face);
        face = next(tries < wholeRerolls ? first : narrowed);
      }
      faces.push(face);
    } while (explodes && faces.at(-1) === high && faces.length <= MOST_EXPLOSIONS);
    return { faces, rerolled, value: added(faces) };
  });
}

export function throwRoll({ left, comparison }: Notation, source: Faces): Fall {
  const pools: FallenPool[] = [];
  function totalOf(part: Expression): number {
    if (part.kind === 'constant') return part.value;
    if (part.kind === 'operation') return operate(totalOf(part.left), part.operator, totalOf(part.right));
    const { name, keep, counts } = part;
    const thrown = throwDice(part, added(pools.map(({ dice }) => dice.length)), source);
    const best = [...thrown].sort((a, b) => (keep?.highest ? b.value - a.value : a.value - b.value));
    const kept = best.slice(0, keep?.count).filter(({ value }) => !counts || passes(value, counts));
    const total = counts ? kept.length : added(kept.map(({ value }) => value));
    pools.push({ name, dice: thrown.map((die) => ({ ...die, kept: kept.includes(die) })), total });
    return total;
  }
  const total = totalOf(left);
  if (!comparison) return { total, pools };
  const against = totalOf(comparison.right);
  return { total, against, success: holds(total, comparison.relation, against), pools };
}

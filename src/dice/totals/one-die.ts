import { grouped, totalWeight } from '../distribution.ts';
import { MOST_EXPLOSIONS, passes } from '../notation/meaning.ts';
import type { Pool } from '../notation/tree.ts';
import { range } from '../range.ts';
import { sorted, type Totals } from './series.ts';

/** One throw of a die, with its re-rolls. */
export function oneThrow({ low, high, reroll }: Pool): Totals {
  const faces = range(low, high);
  const stands = (face: number): boolean => !reroll || !passes(face, reroll);
  if (!reroll?.once) return faces.filter(stands).map((value) => ({ value, weight: 1n }));
  // Of the sides² pairs of throws, a face has those that it opens and stands in, and one for each face that does not stand.
  const again = faces.filter((face) => !stands(face)).length;
  return faces.map((value) => ({ value, weight: BigInt(again + (stands(value) ? faces.length : 0)) }));
}

function exploded(faces: Totals, top: number): Totals {
  const [all, onTop] = [totalWeight(faces), faces.at(-1)?.weight ?? 0n];
  const chains = range(0, MOST_EXPLOSIONS).flatMap((times) => {
    const ways = onTop ** BigInt(times) * all ** BigInt(MOST_EXPLOSIONS - times);
    const last = times < MOST_EXPLOSIONS ? faces.slice(0, -1) : faces;
    return last.map(({ value, weight }) => ({ value: times * top + value, weight: weight * ways }));
  });
  // A Fate die can reach one total by several chains.
  return sorted(grouped(chains, (value) => value));
}

/** What one of a pool's dice is worth: its total, or 1 or 0 where dice are counted. */
export function oneDie(pool: Pool): Totals {
  const { explodes, high, counts } = pool;
  const faces = explodes ? exploded(oneThrow(pool), high) : oneThrow(pool);
  return counts ? sorted(grouped(faces, (value) => Number(passes(value, counts)))) : faces;
}

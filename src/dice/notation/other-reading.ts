import { replaced } from './mistake.ts';
import { nameOf } from './pool.ts';
import { isRoll } from './read.ts';
import { poolsOf, type Notation } from './tree.ts';

/** What else a roll that was read may have meant. */
export interface OtherReading {
  /** It leads up to the roll. */
  readonly hint: string;
  readonly roll: string;
}

/** The roll that some tools mean by `10d10>=7`, where the number is one that a single die can show. */
function asCounting(text: string, { left, comparison }: Notation): string | undefined {
  if (left.kind !== 'pool' || left.count === 1 || left.keep || left.counts) return undefined;
  if (comparison?.right.kind !== 'constant' || /vs|dc/i.test(text.slice(left.end, comparison.right.start)))
    return undefined;
  const { value, end } = comparison.right;
  if (value < left.low || value > left.high) return undefined;
  const counted = {
    ...left,
    explodes: left.explodes && '!!',
    counts: { relation: comparison.relation, value },
  } as const;
  const between = text.slice(left.end, comparison.right.start).replace(/[^\])]/g, '');
  return replaced(text, { start: left.start, end }, nameOf(counted) + between);
}

/** The roll that `2d6ro1-2` is if its dash joins two faces. */
function asRange(text: string, notation: Notation): string | undefined {
  for (const pool of poolsOf(notation)) {
    const { reroll, low, high, start, end } = pool;
    const [dash = '', last = ''] = /^-(\d+)(?!\d|\s*[dw])/i.exec(text.slice(end)) ?? [];
    const value = Number(last);
    if (!reroll || !/r[or]\d+$/i.test(text.slice(start, end)) || reroll.value !== low) continue;
    if (value <= low || value >= high) continue;
    const ranged = nameOf({ ...pool, reroll: { ...reroll, relation: '<=', value } });
    return replaced(text, { start, end: end + dash.length }, ranged);
  }
  return undefined;
}

export function otherReading(text: string, notation: Notation): OtherReading | undefined {
  const [counting, ranged] = [asCounting(text, notation), asRange(text, notation)];
  if (counting && isRoll(counting)) return { hint: 'Some tools would count the dice that pass:', roll: counting };
  return ranged && isRoll(ranged) ? { hint: 'To re-roll a range of faces:', roll: ranged } : undefined;
}

import { Fraction, product, sum } from '../../dice/fraction.ts';
import { range } from '../../dice/range.ts';
import type { IntegerField, Member } from '../inputs/fields.ts';

export const AIMS = { average: 'The average member', 'at-least-one': 'At least one', everyone: 'Everyone' };
export type Aim = keyof typeof AIMS;

export const COMBINED: Record<Aim, (chances: Fraction[]) => Fraction> = {
  average: (chances) => sum(chances).times(new Fraction(1, chances.length)),
  'at-least-one': (chances) => product(chances.map((each) => each.complement())).complement(),
  everyone: product,
};

/** The field that the GM sets, and how it bears on a member's roll. */
export interface Setting {
  readonly key: string;
  readonly field: IntegerField;
  readonly harder: 'higher' | 'lower';
  /** The edges past which the odds stop changing, to spare working out the rest. */
  readonly edges?: readonly [low: number, high: number];
}

/** A party's chances at any setting. */
export interface Plan {
  readonly easiestFirst: readonly number[];
  readonly chancesAt: (setting: number) => Fraction[];
}

/** An edge is a member's score with the setting counted in, which is all that any game's roll depends on. */
export function planOf(
  { field, harder, edges: [low, high] = [-Infinity, Infinity] }: Setting,
  members: readonly Member[],
  passChance: (edge: number) => Fraction,
): Plan {
  const rising = range(field.min, field.max, field.step);
  const byEdge: Record<number, Fraction> = {};
  return {
    easiestFirst: harder === 'higher' ? rising : rising.reverse(),
    chancesAt: (setting) =>
      members.map(({ score }) => {
        const edge = Math.min(high, Math.max(low, score + (harder === 'higher' ? -setting : setting)));
        return (byEdge[edge] ??= passChance(edge));
      }),
  };
}

/** A harder setting never helps, so the hardest that will do can be found by halving. */
export function hardestSetting({ easiestFirst, chancesAt }: Plan, aim: Aim, want: number): number | 'none' {
  let [good, bad] = [-1, easiestFirst.length];
  while (bad - good > 1) {
    const middle = (good + bad) >> 1;
    if (COMBINED[aim](chancesAt(easiestFirst[middle] as number)).atLeast(new Fraction(want, 100))) good = middle;
    else bad = middle;
  }
  return easiestFirst[good] ?? 'none';
}

/** What to call each member, so that no two are called the same. */
export function namesOf(members: readonly Member[]): string[] {
  const names = members.map(({ name }, at) => name || `Member ${at + 1}`);
  return new Set(names).size === names.length ? names : names.map((name, at) => `${name} (${at + 1})`);
}

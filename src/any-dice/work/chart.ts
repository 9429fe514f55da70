import { totalWeight, type Distribution } from '../../dice/distribution.ts';
import { figure } from '../../dice/format.ts';
import { approximately } from '../../dice/fraction.ts';
import { holds } from '../../dice/notation/meaning.ts';
import { range } from '../../dice/range.ts';
import type { Chart, Plot } from '../survey.ts';
import { axisOf, niceAbove, type Axis } from './axis.ts';
import { questionOf, type WorkedRoll } from './findings.ts';

const GAP = 0.08;

interface Chance {
  readonly total: number;
  readonly chance: number;
}

function chancesOf(totals: Distribution<number>): Chance[] {
  const all = totalWeight(totals);
  return totals.map(({ value, weight }) => ({ total: value, chance: approximately(weight, all) }));
}

/** Each column's height: its own chance, then with all above it, then with all below it. */
function heightsOf(chances: readonly Chance[], { first, width, columns }: Axis): number[][] {
  const exactly = range(1, columns).map(() => 0);
  let below = 0;
  for (const { total, chance } of chances) {
    const at = Math.floor((total - first) / width);
    if (at < 0) below += chance;
    else if (at < columns) exactly[at] = (exactly[at] ?? 0) + chance;
  }
  const atMost = exactly.map((chance) => (below += chance));
  return [exactly, atMost.map((chance, at) => 1 - chance + (exactly[at] ?? 0)), atMost];
}

const rounded = (number: number): number => Number(number.toFixed(1));

function bars(heights: readonly number[], wanted: (at: number) => boolean): string {
  const bar = (height: number, at: number): string => `M${at + GAP} 100v${-rounded(height)}h${1 - 2 * GAP}V100`;
  return heights.map((height, at) => (wanted(at) && height > 0 ? bar(height, at) : '')).join('');
}

function line(heights: readonly number[]): string {
  return `M${heights.map((height, at) => `${at + 0.5} ${rounded(100 - height)}`).join(' ')}h0`;
}

/** One roll is drawn in columns, with those that pass its comparison picked out. Several are drawn as lines. */
export function chartOf(rolls: readonly WorkedRoll[]): Chart {
  const chances = rolls.map(({ left }) => chancesOf(left));
  const [roll] = rolls as [WorkedRoll];
  const { relation = '=', right } = roll.notation.comparison ?? {};
  const target = right?.kind === 'constant' ? right.value : undefined;
  // One band ends and the next starts where passing does.
  const axis = axisOf(
    chances,
    target === undefined ? undefined : target + Number(relation === '>' || relation === '<='),
  );
  const { first, width, columns } = axis;
  const heights = chances.map((each) => heightsOf(each, axis));
  // A column of several totals passes only if they all do.
  const passes = (at: number): boolean =>
    target === undefined || [0, width - 1].every((within) => holds(first + at * width + within, relation, target));

  const plots = ['Exactly', 'At least', 'At most'].map((name, which): Plot => {
    const own = heights.map((each) => each[which] ?? []);
    const top = which === 0 ? niceAbove(Math.max(...own.flat()) * 99.999, [1, 2, 3, 4, 5, 6, 8]) : 100;
    const scaled = own.map((each) => each.map((chance) => (chance * 10_000) / top));
    const [only = []] = scaled;
    const paths =
      rolls.length > 1
        ? scaled.map((each, at) => ({ look: `line roll-${rolls[at]?.box}`, path: line(each) }))
        : [
            { look: 'success', path: bars(only, passes) },
            { look: 'failure', path: bars(only, (at) => !passes(at)) },
          ];
    return { name, levels: [top, top / 2, 0].map((level) => `${Number(level.toPrecision(2))}%`), paths };
  });
  const named = rolls.map(({ text, box, name }) => ({ look: `line roll-${box}`, name: `${name}: ${text}` }));
  const marked = target === undefined ? [] : [{ look: 'success', name: questionOf(roll) }];
  return {
    columns,
    axis: width === 1 ? 'Total' : `Total, in bands of ${width}`,
    ticks: axis.ticks.map((total) => ({
      at: `${rounded((((total - first) / width + (width === 1 ? 0.5 : 0)) / columns) * 100)}%`,
      label: figure(total),
    })),
    plots,
    key: rolls.length > 1 ? named : marked,
  };
}

import { range } from '../../dice/range.ts';

const MOST_COLUMNS = 100;
/** The characters of labels, and of the gaps between them, that fit along a phone. */
const ROOM = 40;
/** A tail with less chance than this could not be seen, and would squeeze the rest. */
const UNSEEN = 0.0002;
/** Up to this many totals, there is room for the tails. */
const FEW_TOTALS = 40;

type Chances = readonly { readonly total: number; readonly chance: number }[];

export interface Axis {
  /** The lowest total in the first column. */
  readonly first: number;
  /** How many totals a column holds. */
  readonly width: number;
  readonly columns: number;
  /** The totals that have a label. */
  readonly ticks: readonly number[];
}

/** The least round number that is at least this. */
export function niceAbove(least: number, digits: readonly number[] = [1, 2, 5]): number {
  const power = 10 ** Math.floor(Math.log10(least));
  return (digits.find((digit) => digit * power >= least) ?? 10) * power;
}

function firstSeen(chances: Chances): number {
  let tail = 0;
  return chances.find(({ chance }) => (tail += chance) > UNSEEN)?.total ?? 0;
}

/** The lowest and highest totals that are worth drawing. */
function likelyRange(chances: Chances): [low: number, high: number] {
  const [low = 0, high = 0] = [chances[0]?.total, chances.at(-1)?.total];
  return high - low < FEW_TOTALS ? [low, high] : [firstSeen(chances), firstSeen([...chances].reverse())];
}

/** However wide the columns, one of them starts at `edge`, or would if the chart reached it. */
export function axisOf(rolls: readonly Chances[], edge?: number): Axis {
  const ends = rolls.flatMap(likelyRange);
  const [least, last] = [Math.min(...ends), Math.max(...ends)];
  const width = niceAbove(Math.max(1, (last - least + 1) / MOST_COLUMNS));
  const first = edge === undefined ? least : edge + Math.floor((least - edge) / width) * width;
  const span = last - first + 1;
  const labels = Math.floor(ROOM / (Math.max(`${first}`.length, `${last}`.length) + 1.5));
  const stride = niceAbove(Math.max(1, span / labels));
  return {
    first,
    width,
    columns: Math.ceil(span / width),
    ticks: range(Math.ceil(first / stride) * stride, last, stride),
  };
}

import { numberCell, type Table } from '../../calculator/report/table.ts';
import { totalWeight } from '../../dice/distribution.ts';
import { readRoll } from '../../dice/notation/read.ts';
import { outOf } from '../../dice/totals/measures.ts';
import { chanceCell } from './comparison.ts';

const PAGE_LENGTH = 120;

export interface TotalsWanted {
  readonly roll: string;
  /** From 0. Left out, it is the page with the middle total. */
  readonly page?: number | 'all';
  readonly exact?: boolean;
}

export interface TotalsPage {
  readonly table: Table;
  readonly page: number;
  readonly pages: number;
}

/** Each total's chance, and the chances of at least and at most that. */
export function totalsTable({ roll, page: wanted, exact }: TotalsWanted): TotalsPage {
  const totals = readRoll(roll).plan.left.run();
  const all = totalWeight(totals);
  const chanceOf = outOf(all);
  let sum = 0n;
  const atMost = totals.map(({ weight }) => (sum += weight));
  const length = wanted === 'all' ? totals.length : PAGE_LENGTH;
  const middle = atMost.findIndex((weight) => weight * 2n >= all);
  const page = typeof wanted === 'number' ? wanted : Math.floor(middle / length);
  const rows = totals.slice(page * length, (page + 1) * length).map(({ value, weight }, at) => {
    const upTo = atMost[page * length + at] as bigint;
    return [numberCell(value), ...[weight, all - upTo + weight, upTo].map((each) => chanceCell(chanceOf(each), exact))];
  });
  const table = { caption: `Totals of ${roll}`, head: ['Total', 'Exactly', 'At least', 'At most'], rows };
  return { table, page, pages: Math.ceil(totals.length / length) };
}

import type { Cell, Table, TextCell } from '../../calculator/report/table.ts';
import { percent } from '../../dice/format.ts';
import type { Fraction } from '../../dice/fraction.ts';
import { compared } from '../../dice/totals/measures.ts';
import { decimal } from '../../dice/totals/summary.ts';
import type { WorkedRoll } from './findings.ts';

const measureCell = (value: Fraction | number): TextCell => ({
  text: decimal(value),
  number: typeof value === 'number' ? value : value.toNumber(),
});

const titleOf = ({ name, text }: WorkedRoll): string => `${name} (${text})`;

/** A table's own chance cells hold a `Fraction`, which cannot leave a worker. */
export function chanceCell(chance: Fraction, exact?: boolean): Cell {
  return { text: percent(chance), number: chance.toNumber(), note: exact ? `${chance}` : undefined };
}

function sideBySide(rolls: readonly WorkedRoll[]): Table {
  const anyChance = rolls.some(({ summary }) => summary.chance);
  return {
    caption: 'Side by side',
    head: ['Roll', 'Mean', 'Spread', 'Min', 'Max', ...(anyChance ? ['Passes'] : [])],
    rows: rolls.map((roll) => {
      const { mean, spread, min, max, chance } = roll.summary;
      return [
        titleOf(roll),
        { ...measureCell(mean), note: mean.denominator > 1n ? `${mean}` : undefined },
        measureCell(spread),
        measureCell(min),
        measureCell(max),
        ...(anyChance ? [chance ? chanceCell(chance, true) : ''] : []),
      ];
    }),
  };
}

function headToHead(rolls: readonly WorkedRoll[]): Table {
  const rows = rolls.flatMap((one, at) =>
    rolls.slice(at + 1).map((other) => {
      const chance = compared(one.left, other.left);
      const cells = [chance('>'), chance('='), chance('<')].map((each) => chanceCell(each, true));
      return [`${titleOf(one)} against ${titleOf(other)}`, ...cells];
    }),
  );
  return { caption: 'Which total is higher', head: ['Rolls', 'Beats it', 'Ties', 'Loses'], rows };
}

/** A cell's note is its fraction, for the page to show or not. */
export function comparisonOf(rolls: readonly WorkedRoll[]): Table[] {
  return [sideBySide(rolls), headToHead(rolls)];
}

import Papa from 'papaparse';
import { percent } from '../../dice/format.ts';
import { cellText, type Cell, type Table } from './table.ts';

function csvCell(cell: Cell): string | number {
  if (typeof cell === 'object' && 'chance' in cell) return percent(cell.chance);
  if (typeof cell === 'object' && cell.number !== undefined) return cell.number;
  const text = cellText(cell);
  // A spreadsheet would take “+60 to +50” for a formula.
  if (/^[+−]\d+ to [+−]?\d+$/.test(text)) return `From ${text}`;
  // A modifier such as +7 or −4 would otherwise be text, and could not be plotted.
  return /^[+−]\d+$/.test(text) ? Number(text.replace('−', '-')) : text;
}

/** The byte-order mark tells Excel that the text is UTF-8. */
export function toCsv({ head, rows }: Table): string {
  // Papa's own pattern misses a formula that has a line break in it.
  const escapeFormulae = /^[=+\-@\t\r]/;
  return Papa.BYTE_ORDER_MARK + Papa.unparse([[...head], ...rows.map((row) => row.map(csvCell))], { escapeFormulae });
}

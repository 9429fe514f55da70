import type { JSX } from 'preact';
import type { Cell, Table } from '../../calculator/report/table.ts';
import { wholePercent } from '../../dice/format.ts';
import { ruleHref } from '../addresses.ts';
import { CellFigure } from './Figure.tsx';

const SHADES = 8;

interface Props {
  readonly table: Table;
  readonly game: string;
  readonly exact?: boolean;
}

/** A table's cells. It needs no calculator, so the rule pages set their tables with it too. */
export function TableView({ table: { caption, head, rows, heat }, game, exact }: Props): JSX.Element {
  function cell(given: Cell, column: number): JSX.Element {
    const value = typeof given === 'string' ? { text: given } : given;
    const current = value.current || undefined;
    if ('chance' in value) {
      const shade = heat ? `n h${Math.round(value.chance.toNumber() * SHADES)}` : 'n';
      return (
        <td key={`${column} `} class={shade} aria-current={current}>
          {exact ? <CellFigure value={value.chance} exact /> : wholePercent(value.chance)}
        </td>
      );
    }
    const Tag = column === 0 ? 'th' : 'td';
    return (
      <Tag scope={column === 0 ? 'row' : undefined} class={numeric[column] ? 'n' : undefined} aria-current={current}>
        {value.rule ? <a href={ruleHref(game, value.rule)}>{value.text}</a> : value.text}
        {value.note && [' ', <small>{value.note}</small>]}
      </Tag>
    );
  }
  const isFigure = (given?: Cell): boolean => typeof given === 'object' && ('chance' in given || 'number' in given);
  const numeric = head.map((_, column) => column > 0 && rows.some((row) => isFigure(row[column])));

  return (
    <div class="scroll" tabIndex={0} role="group" aria-label={caption}>
      <table aria-label={caption} class={heat ? 'heat' : undefined}>
        <thead>
          <tr>
            {head.map((heading, column) => (
              <th scope="col" class={numeric[column] ? 'n' : undefined}>
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr>{row.map(cell)}</tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

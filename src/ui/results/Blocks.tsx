import type { JSX } from 'preact';
import type { Block, Report } from '../../calculator/report/report.ts';
import { figure, signed } from '../../dice/format.ts';
import { total, type Term } from '../../dice/modifiers.ts';
import { Bars } from './Bars.tsx';
import { Chart } from './Chart.tsx';
import { Faces } from './Faces.tsx';
import { Notes } from './Notes.tsx';
import { TablePanel } from './Panel.tsx';
import { Rows } from './Rows.tsx';
import { Sheet } from './Sheet.tsx';

function shown(block: Block): JSX.Element {
  switch (block.kind) {
    case 'faces':
      return <Faces block={block} />;
    case 'bars':
      return <Bars block={block} />;
    case 'chart':
      return <Chart block={block} />;
    case 'rows':
      return <Rows block={block} />;
    case 'sheet':
      return <Sheet block={block} />;
    case 'table':
      return <TablePanel table={block} />;
    case 'notes':
      return <Notes notes={block.notes} />;
  }
}

function Terms({ terms }: { terms: readonly Term[] }): JSX.Element {
  const counted = terms.filter(({ value }, at) => at === 0 || value !== 0);
  return (
    <p class="terms">
      {counted.map(({ label, value, base }) => (
        <span>
          <b>{(base ? figure : signed)(value)}</b> {label}{' '}
        </span>
      ))}
      {counted.length > 1 ? <b>= {(terms[0]?.base ? figure : signed)(total(terms))}</b> : 'and no other modifiers'}
    </p>
  );
}

export function Blocks({ report: { terms, blocks } }: { report: Report }): JSX.Element {
  return (
    <>
      {terms && <Terms terms={terms} />}
      {blocks.map(shown)}
    </>
  );
}

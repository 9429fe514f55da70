import type { JSX } from 'preact';
import type { BarsBlock } from '../../calculator/report/report.ts';
import type { Table } from '../../calculator/report/table.ts';
import type { Fraction } from '../../dice/fraction.ts';
import { useSession } from '../context.ts';
import { useReuse } from '../use-reuse.ts';
import { Figure, Swatch, toneClass } from './Figure.tsx';
import { Panel } from './Panel.tsx';

export function Bars({ block: { title, results: keys, running } }: { block: BarsBlock }): JSX.Element {
  const { calculator, results, headline, fractions } = useSession();
  const reuse = useReuse();
  const head = running ? ['Result', 'Exactly', running.title] : ['Result', 'Chance'];
  const rows = keys.map((key, at) => ({
    key,
    look: calculator.look(key),
    chances: [results[key], ...(running ? [running.chances[at]] : [])] as [Fraction, ...Fraction[]],
  }));
  const table = (): Table => ({
    caption: title,
    head,
    rows: rows.map(({ look, chances }) => [look.name, ...chances.map((chance) => ({ chance }))]),
  });

  return (
    <Panel title={title} table={table}>
      <table class="bars" aria-label={title}>
        <thead class={running ? undefined : 'unseen'}>
          <tr>
            {head.map((heading, column) => (
              <th scope="col" class={column > 0 ? 'n' : undefined}>
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ key, look, chances }, at) =>
            reuse(at, [key, headline, fractions, chances].join(), () => (
              <tr class={chances[0].isZero() ? 'never' : undefined}>
                <th scope="row">
                  {look.mark && <Swatch look={look} />}
                  {look.name}
                  <svg class={toneClass(look)} aria-hidden="true">
                    <rect height="100%" width={`${(chances[0].toNumber() * 100).toFixed(1)}%`} />
                  </svg>
                </th>
                {chances.map((chance, column) => (
                  <td class="n">
                    <Figure
                      value={chance}
                      result={column === 0 && key !== headline ? key : undefined}
                      fraction={fractions}
                    />
                  </td>
                ))}
              </tr>
            )),
          )}
        </tbody>
      </table>
    </Panel>
  );
}

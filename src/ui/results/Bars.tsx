import type { JSX } from 'preact';
import type { Bar } from '../../calculator/report/report.ts';
import { useCalculator } from '../context.ts';
import { CellFigure } from './Figure.tsx';
import { Swatch, toneClass } from './Swatch.tsx';

interface Props {
  readonly title: string;
  readonly outcomes: readonly (Bar & { key?: string })[];
  /** Whether this is where tools read these results, the headline aside. */
  readonly marked?: boolean;
}

export function Bars({ title, outcomes, marked }: Props): JSX.Element {
  const { forecast, exact } = useCalculator();
  return (
    <table class="bars" aria-label={title}>
      <tbody>
        {outcomes.map(({ key, look, chance }) => (
          <tr class={chance.isZero() ? 'never' : undefined}>
            <th scope="row">
              {look.mark && <Swatch look={look} />}
              <bdi>{look.name}</bdi>
            </th>
            <td aria-hidden="true">
              <svg class={toneClass(look)}>
                <rect height="100%" width={`${(chance.toNumber() * 100).toFixed(1)}%`} />
              </svg>
            </td>
            <td class="n">
              <CellFigure
                value={chance}
                result={marked && key !== forecast?.headline ? key : undefined}
                exact={exact}
              />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

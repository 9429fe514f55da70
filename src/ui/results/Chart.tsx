import type { JSX } from 'preact';
import type { ChartBlock } from '../../calculator/report/report.ts';
import { Panel } from './Panel.tsx';
import { Key, toneClass } from './Swatch.tsx';

const MOST_TICKS = 7;
const GAP = 0.08;

/** One column a step, since the odds move in jumps and there is nothing between them. */
export function Chart({ block }: { block: ChartBlock }): JSX.Element {
  const { title, axis, steps, layers, current } = block;
  const tops = steps.map(() => 100);
  const paths = layers.map(({ look, chances }) => {
    const columns = chances.map((chance, at) => {
      const height = chance.toNumber() * 100;
      const top = (tops[at] = (tops[at] ?? 0) - height);
      return height > 0 ? `M${at + GAP} ${top.toFixed(1)}h${1 - 2 * GAP}v${height.toFixed(1)}H${at + GAP}z` : '';
    });
    return <path class={toneClass(look)} d={columns.join('')} />;
  });
  const stride = [1, 2, 4, 5, 10, 25].find((each) => steps.length <= each * MOST_TICKS) ?? steps.length;
  const centre = (at: number): string => `${(((at + 0.5) / steps.length) * 100).toFixed(1)}%`;

  return (
    <Panel title={title}>
      <svg class="chart" role="img" aria-label={`${title}. The same follows as a table.`}>
        {[100, 50, 0].map((level) => (
          <svg y={`${100 - level}%`}>
            <line x2="100%" />
            <text x="-6" y="4" text-anchor="end">{`${level}%`}</text>
          </svg>
        ))}
        <svg viewBox={`0 0 ${steps.length} 100`} preserveAspectRatio="none">
          {paths}
        </svg>
        {current !== undefined && <line class="now" x1={centre(current)} x2={centre(current)} y2="100%" />}
        {steps.map(
          (step, at) =>
            at % stride === 0 && (
              <text x={centre(at)} y="100%" dy="16" text-anchor="middle">
                {step}
              </text>
            ),
        )}
        <text x="50%" y="100%" dy="34" text-anchor="middle">
          {current === undefined ? axis : `${axis}, now ${steps[current]}`}
        </text>
      </svg>
      {layers.length > 1 && <Key lead="From the bottom:" looks={layers.map(({ look }) => look)} />}
    </Panel>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Chart } from '../survey.ts';

export function TotalsChart({ chart: { columns, axis, ticks, plots, key } }: { chart: Chart }): JSX.Element {
  const [chosen, choose] = useState(0);
  const { name, levels = [], paths = [] } = plots[chosen] ?? {};
  return (
    <figure class="panel">
      <div class="actions scripted" role="group" aria-label="What the chart shows">
        {plots.map((plot, at) => (
          <button type="button" aria-pressed={at === chosen} onClick={() => choose(at)}>
            {plot.name}
          </button>
        ))}
      </div>
      <svg class="chart" role="img" aria-label={`${name} each total. The same follows as a table.`}>
        {levels.map((level, at) => (
          <svg y={`${at * 50}%`}>
            <line x2="100%" />
            <text x="-6" y="4" text-anchor="end">
              {level}
            </text>
          </svg>
        ))}
        <svg viewBox={`0 0 ${columns} 100`} preserveAspectRatio="none">
          {paths.map(({ look, path }) => (
            <path class={look} d={path} />
          ))}
        </svg>
        {[...ticks, { at: '50%', label: axis }].map(({ at, label }) => (
          <text x={at} y="100%" dy={label === axis ? 34 : 16} text-anchor="middle">
            {label}
          </text>
        ))}
      </svg>
      <p class="key">
        {key.map(({ look, name }) => (
          <span>
            <svg>
              <path class={look} d={look === 'success' ? 'M0 0h24v12H0' : 'M0 6h24'} />
            </svg>
            {name}
          </span>
        ))}
      </p>
    </figure>
  );
}

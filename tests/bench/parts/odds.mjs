import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { run } from '../build/work.mjs';
import { described, inputsFor } from '../inputs.mjs';
import { ms, table, verdict } from '../report.mjs';
import { highest, median } from '../samples.mjs';

const LIMIT_MS = 2.5;
const SUSPECTS = 30;
const REPEATS = 9;

function timed(tool, inputs) {
  const start = performance.now();
  tool.odds(inputs);
  return performance.now() - start;
}

/** One slow call may be a pause to collect garbage, so the slowest inputs are timed again before one is named. */
function worstCase(tool) {
  const first = timed(tool, {});
  const tried = inputsFor(tool.fields).flatMap((inputs) => {
    try {
      return { inputs, time: timed(tool, inputs) };
    } catch (error) {
      // Some values cannot go together, and have no odds to time.
      if (error instanceof RangeError) return [];
      throw error;
    }
  });
  const again = highest(tried, 'time')
    .slice(0, SUSPECTS)
    .map(({ inputs }) => ({ inputs, time: median(Array.from({ length: REPEATS }, () => timed(tool, inputs))) }));
  return { ...highest(again, 'time')[0], first, typical: median(tried.map(({ time }) => time)) };
}

export async function odds({ sites: [{ folder }], games }) {
  await run('npm', ['run', 'build:library'], folder);
  const rows = [];
  for (const { id } of games) {
    const library = await import(pathToFileURL(join(folder, 'lib/games', id, 'index.js')));
    for (const [name, tool] of Object.entries(library).filter(([, exported]) => exported.odds)) {
      const { first, typical, time, inputs } = worstCase(tool);
      const figures = [first, typical, time].map(ms);
      rows.push([`\`${id}\` \`${name}\``, ...figures, described(tool.fields, inputs), verdict(time < LIMIT_MS)]);
    }
  }
  return [
    '### Exact odds through the library',
    table(['Calculator', 'First call', 'Median input', 'Worst input', 'Which', `Under ${LIMIT_MS} ms`], rows),
  ];
}

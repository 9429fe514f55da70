import { firstHit, loading } from '../browser/loading.mjs';
import { multiplyRules } from '../build/more-rules.mjs';
import { buildOurs } from '../build/ours.mjs';
import { gamesOf } from '../build/rules.mjs';
import { kB, MB, ms, seconds, table, times, verdict } from '../report.mjs';
import { medians } from '../samples.mjs';
import { QUERY, RULE_PAGE } from '../sites.mjs';

const FACTOR = 10;
const READER_GROWTH = 1.5;

export async function scale({ sites: [ours], games, visit, runs, reuse }) {
  const built = await buildOurs('tenfold', { reuse, prepare: (folder) => multiplyRules(folder, games, FACTOR) });
  const sites = [ours, { ...ours, ...built }];
  const read = await medians(sites, runs, (site) =>
    visit(site, RULE_PAGE, {}, async (visited) => ({
      bytes: (await loading(visited)).bytes,
      hit: await firstHit(visited, site, QUERY),
    })),
  );
  const [small, large] = sites.map(({ cost }, at) => ({ ...cost, ...read[at] }));
  const row = (measure, key, unit, limit) => {
    const growth = large[key] / small[key];
    return [measure, unit(small[key]), unit(large[key]), times(growth), `${limit}×`, verdict(growth <= limit)];
  };
  const counts = [games, await gamesOf(built)].map((all) => `${all.flatMap(({ rules }) => rules).length} rules`);
  return [
    '### Ten times the rules',
    table(
      ['Measure', ...counts, 'Growth', 'Limit', 'Result'],
      [
        row('Build time', 'time', seconds, FACTOR),
        row('Peak memory', 'memory', MB, FACTOR),
        row('Rule page, bytes until idle', 'bytes', kB, READER_GROWTH),
        row('Opening search to the first hit', 'hit', ms, READER_GROWTH),
      ],
    ),
  ];
}

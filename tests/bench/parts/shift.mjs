import { pagesOf } from '../addresses.mjs';
import { DESKTOP, PHONE } from '../browser/visit.mjs';
import { shift as score, table, verdict } from '../report.mjs';
import { highest } from '../samples.mjs';
import { QUERY } from '../sites.mjs';

const LIMIT = 0.02;

/** The largest page of each kind, and every link whose values change a page after it is first painted. */
function casesOf(pages) {
  const largest = new Map();
  for (const { kind, tools, path } of highest(pages, 'size')) {
    const key = `${kind} ${tools.length > 0}`;
    if (!largest.has(key)) largest.set(key, { name: `\`${path}\``, path });
  }
  const linked = pages.filter(({ path, heaviest }) => heaviest !== path);
  return [
    ...[...largest.values()].toSorted((a, b) => a.path.localeCompare(b.path)),
    { name: '`/search/` with a query', path: `/search/?q=${QUERY}` },
    ...linked.map(({ path, heaviest }) => ({ name: `\`${path}\` with values`, path: heaviest })),
  ];
}

async function shiftsOf({ page }) {
  await page.waitForFunction(
    () => bench.seen.largestPaint && !document.querySelector('[data-calculator]:not([data-live])'),
  );
  return page.evaluate(() => bench.seen.shifts);
}

export async function shift({ sites: [ours], games, visit }) {
  const rows = [];
  for (const { name, path } of casesOf(await pagesOf(ours, games))) {
    // A shift is a distance and not a time, so one visit will do, and both widths can load together.
    const loads = await Promise.all([PHONE, DESKTOP].map((device) => visit(ours, path, { device }, shiftsOf)));
    const scores = loads.map((shifts) => shifts.reduce((sum, { value }) => sum + value, 0));
    const [largest] = highest(loads.flat(), 'value');
    rows.push([
      name,
      ...scores.map(score),
      largest ? `\`${largest.moved}\`` : '',
      verdict(Math.max(...scores) < LIMIT),
    ]);
  }
  return ['### Layout shift', table(['Page', 'Phone', 'Desktop', 'Moved most', `Under ${LIMIT}`], rows)];
}

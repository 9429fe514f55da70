import { firstHit } from '../browser/loading.mjs';
import { timeKey } from '../browser/visit.mjs';
import { comparison, ms, withinBare } from '../report.mjs';
import { median, medians } from '../samples.mjs';
import { QUERY, RULE_PAGE } from '../sites.mjs';

/** From "cr" to "cru", "cry" and "cri": each key changes the hits, whatever the engine. */
const STEM = 'cr';
const KEYS = ['u', 'Backspace', 'y', 'Backspace', 'i', 'Backspace'];

async function keystrokes(visited, site) {
  const { page, settle } = visited;
  const typeAll = async () => {
    const taken = [];
    for (const key of KEYS) {
      await settle();
      taken.push(await timeKey(page, key, site.hits, 'href'));
    }
    return taken;
  };
  await firstHit(visited, site, STEM);
  // The first pass fetches whatever these words need.
  await typeAll();
  return { time: median(await typeAll()) };
}

export async function search({ sites, visit, runs, barePaint }) {
  const opening = (query) => (site) =>
    visit(site, RULE_PAGE, {}, async (visited) => ({ time: await firstHit(visited, site, query) }));
  const timed = async (...how) => (await medians(...how)).map(({ time }) => time);
  const first = await timed(sites, runs, opening(QUERY));
  const typing = await timed(sites, runs, (site) =>
    visit(site, RULE_PAGE, { slow: false }, (visited) => keystrokes(visited, site)),
  );
  const target = withinBare(1.25, await barePaint());
  return [
    '### Search',
    comparison(sites, [
      { measure: 'Opening search to the first hit', values: first, unit: ms, target, doubled: true },
      { measure: 'A keystroke to its hits', values: typing, unit: ms, target: { limit: 30, strict: true } },
    ]),
    `The query is “${QUERY}”.`,
  ];
}

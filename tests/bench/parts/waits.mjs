import { bytesOf, firstHit } from '../browser/loading.mjs';
import { comparison, kB, ms, seconds, table, verdict } from '../report.mjs';
import { medians } from '../samples.mjs';
import { CHAPTER_PAGE, PROSE_QUERY, QUERY, RULE_PAGE } from '../sites.mjs';

const OFFLINE_LIMITS = [
  { name: 'HTTP/2', http1: false, limit: 20_000 },
  { name: 'HTTP/1.1', http1: true, limit: 35_000 },
];

/** Follows the link to the next page, with no hover first, as on a phone. */
async function nextPage({ page }, { next, routesInPage }) {
  if (routesInPage) {
    return page.evaluate(async (link) => {
      const [start, shown] = [performance.now(), bench.repainted('h1')];
      document.querySelector(link).click();
      return (await shown) - start;
    }, next);
  }
  const loaded = page.waitForEvent('load');
  await page.evaluate((link) => void setTimeout(() => document.querySelector(link).click()), next);
  await loaded;
  return (await page.waitForFunction(() => bench.seen.largestPaint)).jsonValue();
}

async function untilOffline(visited, site) {
  const { page, requests } = visited;
  const isReady = () => navigator.serviceWorker.controller?.state === 'activated' && performance.now();
  const time = await (await page.waitForFunction(isReady, null, { polling: 50, timeout: 200_000 })).jsonValue();
  const [bytes, count] = [bytesOf(requests, 'offline'), requests.filter(({ kind }) => kind === 'offline').length];
  return { time, bytes, count, next: await nextPage(visited, site) };
}

export async function waits({ sites, visit, runs }) {
  const [ours] = sites;
  const searching = (query) => (visited, site) => firstHit(visited, site, query);
  async function timed(some, path, wait, how = {}) {
    const measure = (site) => visit(site, path, how, async (visited) => ({ time: await wait(visited, site) }));
    return (await medians(some, runs, measure)).map(({ time }) => time);
  }
  function line(measure, values, share, text) {
    const limit = share * Math.min(...values.slice(1));
    const target = values.length > 1 ? { limit, text: `${ms(limit)} (${text})` } : undefined;
    return { measure, values, unit: ms, target, doubled: true };
  }

  const rule = await timed(sites, RULE_PAGE, nextPage);
  // The peers have no chapters, so their next rule stands in.
  const chapter = [...(await timed([ours], CHAPTER_PAGE, nextPage)), ...rule.slice(1)];
  const prose = await timed(sites, RULE_PAGE, searching(PROSE_QUERY));
  const sparing = [];
  for (const wait of [nextPage, searching(QUERY), searching(PROSE_QUERY)]) {
    sparing.push(ms(...(await timed([ours], RULE_PAGE, wait, { saveData: true }))));
  }
  const offline = await medians(OFFLINE_LIMITS, runs, ({ http1 }) =>
    visit(ours, RULE_PAGE, { http1 }, (visited) => untilOffline(visited, ours)),
  );

  return [
    '### The three waits',
    comparison(sites, [
      line('The next rule', rule, 0.5, 'half the peer’s'),
      line('The next chapter', chapter, 0.5, 'half the peer’s'),
      line(`A word only in the prose, “${PROSE_QUERY}”`, prose, 1, 'the peer’s'),
    ]),
    table(
      ['With Save-Data, so nothing fetched ahead', 'Next rule', 'First hit', 'Prose word'],
      [[ours.name, ...sparing]],
    ),
    table(
      ['First visit until offline works', 'Time', 'Requests', 'Bytes', 'Then the next rule', 'Limit', 'Result'],
      OFFLINE_LIMITS.map(({ name, limit }, at) => {
        const { time, count, bytes, next } = offline[at];
        return [name, seconds(time), count, kB(bytes), ms(next), seconds(limit), verdict(time <= limit)];
      }),
    ),
    'Neither peer works offline.',
  ];
}

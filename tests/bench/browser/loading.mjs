import { timeKey } from './visit.mjs';

export const bytesOf = (requests, wanted) =>
  requests.reduce((sum, { kind, bytes }) => sum + (kind === wanted ? bytes : 0), 0);

/** What it took to load a page that is now idle. Times count from the start of the navigation. */
export async function loading({ page, requests }) {
  const [bytes, fonts, prefetched] = ['page', 'font', 'prefetch'].map((kind) => bytesOf(requests, kind));
  await page.waitForFunction(() => bench.seen.largestPaint);
  const { largestPaint, live } = await page.evaluate(() => bench.seen);
  return { bytes, fonts, prefetched, paint: largestPaint, firstLive: live[0], lastLive: live.at(-1) };
}

/** The same, for a page that is not ready until a calculator is live. */
export async function loadingLive(visited) {
  await visited.page.waitForFunction(() => bench.seen.live.length > 0);
  return loading(visited);
}

/** Opens search, enters a query, and times the first hit from the key that opened it. */
export async function firstHit({ page }, site, query) {
  await page.evaluate((words) => void bench.enterQuery(words), query);
  return timeKey(page, site.searchKey, site.hits, 'href');
}

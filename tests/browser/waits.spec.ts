import { expect, type Page } from '@playwright/test';
import { button, isPrefetch, open, untilLive } from './site.ts';
import { searchFullText, test } from './worker.ts';

/** The page turns to saving the site once its prefetches have ended. */
async function openAndPrefetch(page: Page, address: string): Promise<void> {
  await page.addInitScript(() => {
    navigator.serviceWorker.register = () => new Promise(() => (document.title = 'Prefetched'));
  });
  await open(page, address);
  await expect(page).toHaveTitle('Prefetched');
}

test('the next page and its calculators open with no request', async ({ page, network }) => {
  await openAndPrefetch(page, `${network.origin}/d100/core-mechanic/`);
  network.fault = () => 'drop';
  await page.locator('a[rel=next]').click();
  await expect(page.locator('h1')).toHaveText('Special rolls');
  await expect(page.locator('[data-calculator]').first()).toBeAttached();
  await untilLive(page);
});

test('a browser without rel=prefetch loads the next page in a frame, where no script runs', async ({ page }) => {
  await page.addInitScript(() => (DOMTokenList.prototype.supports = (token) => token !== 'prefetch'));
  await open(page, '/d20/rules/miscast/');
  const next = await page.locator('a[rel=next]').innerText();
  const frame = page.frameLocator('iframe[hidden]');
  await expect(frame.locator('h1')).toHaveText(next.replace(/^Next\s*/i, ''));
  await expect(frame.locator('html')).not.toHaveClass(/js/);
});

test('search, full text and all, answers with no request', async ({ page, network }) => {
  await openAndPrefetch(page, `${network.origin}/credits/`);
  network.fault = () => 'drop';
  await searchFullText(page);
});

test('nothing is prefetched until the calculator responds', async ({ page }) => {
  const prefetched: string[] = [];
  page.on('request', (request) => isPrefetch(request) && prefetched.push(request.url()));
  await page.route(/_astro\/spell\./, (route) => route.abort());
  await page.clock.install();
  await page.goto('/d20/calculators/spell/');
  await page.clock.runFor(20_000);
  await page.evaluate(() => fetch('/credits/'));
  expect(prefetched).toEqual([]);
});

test('Pagefind’s files are asked for together', async ({ page, request }) => {
  const listed = ((await (await request.get('/search-files.json')).json()) as string[]).filter((path) =>
    path.startsWith('/pagefind/'),
  );
  const asked: string[] = [];
  await page.route(/pagefind/, (route) => {
    if (!isPrefetch(route.request())) asked.push(new URL(route.request().url()).pathname);
  });
  await page.goto('/search/?q=cabinet');
  await expect.poll(() => asked.toSorted()).toEqual(listed.toSorted());
  expect(asked.join()).toMatch(/pf_index/);
});

for (const fault of [503, 'drop'] as const) {
  for (const file of ['.pf_index', '.pf_filter', '.pf_meta', 'search-files']) {
    test(`${fault} for ${file} is said, and not taken for no matches`, async ({ page, network }) => {
      network.fault = (url) => url.includes(file) && fault;
      await page.goto(`${network.origin}/search/?q=scrape+admire&game=d100`);
      await expect(page.locator('.search [role=status]')).toContainText('could not be');
      network.fault = () => false;
      await button(page, 'Try again').click();
      await expect(page.locator('a[data-search-result]').first()).toContainText('Degrees of success');
    });
  }
}

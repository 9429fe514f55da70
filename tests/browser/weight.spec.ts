import { gzipSync } from 'node:zlib';
import { expect, test } from '@playwright/test';
import { builtAddresses, CALCULATOR_PAGES, isPrefetch, open } from './site.ts';

const BUDGETS = { rule: 25_000, calculator: 40_000, fonts: 45_000 };

/** Gzipped bytes of all that a page needs, with its fonts apart and without what it prefetches. */
async function weigh(page, address) {
  const responses = [];
  const keep = (response) => isPrefetch(response.request()) || responses.push(response);
  page.on('response', keep);
  await open(page, address);
  await page.evaluate(() => document.fonts.ready.then(() => new Promise((idle) => requestIdleCallback(idle))));
  page.off('response', keep);
  const weight = { page: 0, fonts: 0, scripts: [] };
  for (const response of responses) {
    const type = response.request().resourceType();
    const body = await (await page.request.get(response.url())).body();
    if (type === 'font') weight.fonts += body.length;
    else weight.page += gzipSync(body).length;
    if (type === 'script') weight.scripts.push(new URL(response.url()).pathname);
  }
  return weight;
}

test('every rule page with no calculator is within its budget', async ({ page }) => {
  test.slow();
  for (const address of builtAddresses().filter((path) => path.includes('/rules/'))) {
    const weight = await weigh(page, address);
    if ((await page.locator('[data-calculator]').count()) > 0) continue;
    expect.soft(weight.page, address).toBeLessThanOrEqual(BUDGETS.rule);
    expect.soft(weight.fonts, address).toBeLessThanOrEqual(BUDGETS.fonts);
  }
});

test('every calculator page is within its budget, and asks for all its scripts at once', async ({ page }) => {
  for (const address of CALCULATOR_PAGES) {
    const weight = await weigh(page, address);
    expect.soft(weight.page, address).toBeLessThanOrEqual(BUDGETS.calculator);
    const html = await (await page.request.get(address)).text();
    for (const script of weight.scripts)
      expect.soft(html, address).toContain(`<link rel="modulepreload" href="${script}">`);
    // HTTP/1.1 has six connections, so a seventh script would cost a round trip.
    expect.soft(weight.scripts.length, address).toBeLessThanOrEqual(6);
  }
});

test('search fetches its own scripts for its first hit, and none of the calculators’', async ({ page }) => {
  await open(page, '/d20/rules/miscast/');
  const scripts = [];
  page.on(
    'request',
    (request) => !isPrefetch(request) && request.url().includes('/_astro/') && scripts.push(request.url()),
  );
  await page.keyboard.press('/');
  await page.keyboard.type('crystal');
  await expect(page.locator('a[data-search-result]').first()).toBeVisible();
  expect(scripts.map((url) => /_astro\/(\w+)/.exec(url)[1]).sort()).toEqual(['matching', 'panel']);
});

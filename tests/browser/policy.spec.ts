import { expect, test, type Page } from '@playwright/test';
import { builtPages } from '../../src/build/built-pages.ts';
import { pathToFileURL } from 'node:url';
import { CALCULATOR_PAGES, KINDS_OF_PAGE, open } from './site.ts';
import { searchFullText } from './worker.ts';

async function violationsOn(page: Page): Promise<string[]> {
  const violations: string[] = [];
  await page.exposeFunction('violated', (what: string) => violations.push(what));
  await page.addInitScript(
    `addEventListener('securitypolicyviolation', (event) => violated(event.effectiveDirective + ' on ' + location.pathname))`,
  );
  return violations;
}

test('every page carries the policy, with no allowance for inline script', async () => {
  for await (const { path, html } of builtPages(pathToFileURL('dist/'))) {
    const [, policy] = /http-equiv="content-security-policy" content="([^"]+)"/.exec(html) ?? [];
    expect(policy, path).toContain("default-src 'self'");
    expect(policy, path).not.toMatch(/'unsafe-|https?:|\*/);
  }
});

test('no page asks another host for anything, or breaks its own policy', async ({ page, baseURL }) => {
  test.slow();
  const violations = await violationsOn(page);
  const origins = new Set<string>();
  page.on('request', (request) => origins.add(new URL(request.url()).origin));
  for (const address of [...KINDS_OF_PAGE, ...CALCULATOR_PAGES]) {
    await open(page, address);
    for (const roll of await page.locator('.roller .primary').all()) await roll.dispatchEvent('click');
  }
  await searchFullText(page);
  expect([...origins]).toEqual([baseURL]);
  expect(violations).toEqual([]);
});

test('injected inline script is blocked', async ({ page }) => {
  const violations = await violationsOn(page);
  const injected = `<script>document.title = 'Ran'</script><img src="/icon.svg" onload="document.title = 'Ran'">`;
  await page.route('**/credits/', async (route) => {
    const response = await route.fetch();
    await route.fulfill({
      contentType: 'text/html',
      body: (await response.text()).replace('</main>', `${injected}</main>`),
    });
  });
  await open(page, '/credits/');
  await expect
    .poll(() => [...violations].sort())
    .toEqual(['script-src-attr on /credits/', 'script-src-elem on /credits/']);
  await expect(page).toHaveTitle(/^Credits/);
});

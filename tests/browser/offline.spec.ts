import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { siteServer } from '../../src/cli/server.ts';
import { builtAddresses, button, clipboard, CLIPBOARD, open, result } from './site.ts';
import { listen, searchFullText, stop, untilCached } from './worker.ts';

test.use({ serviceWorkers: 'allow', ...CLIPBOARD });

test('after one visit, the whole site works with the server stopped', async ({ page, context }) => {
  test.slow();
  const server = siteServer('dist');
  const asked: string[] = [];
  server.on('request', ({ url = '' }) => asked.push(url));
  const origin = await listen(server);
  try {
    await open(page, `${origin}/credits/`);
    await untilCached(page);
  } finally {
    stop(server);
  }
  expect(asked.filter((url) => url.startsWith('/cards/'))).toEqual([]);
  const devtools = await context.newCDPSession(page);
  await devtools.send('Network.clearBrowserCache');

  await searchFullText(page);
  const statuses = await page.evaluate(
    (paths) => Promise.all(paths.map(async (path) => (await fetch(path)).status)),
    builtAddresses(),
  );
  expect(new Set(statuses)).toEqual(new Set([200]));

  for (const address of ['spell/?wand=borrowed&fbclid=1', 'spell?wand=borrowed']) {
    await open(page, `${origin}/d20/calculators/${address}`);
    await expect(result(page, 'success').first()).toHaveText('45%');
  }

  await open(page, `${origin}/d20/rules/miscast/`);
  await button(page, 'Copy as Markdown').click();
  await expect.poll(() => clipboard(page)).toContain(`<${origin}/d20/rules/miscast/>`);

  await open(page, `${origin}/d20/`);
  const [download] = await Promise.all([page.waitForEvent('download'), page.locator('a[href$=".md"]').click()]);
  expect(readFileSync(await download.path(), 'utf8')).toBe(readFileSync('dist/d20/rules.md', 'utf8'));

  expect((await page.goto(`${origin}/d20/rules/nowhere/`))?.status()).toBe(404);
  await expect(page.locator('h1')).toHaveText('Page not found');
});

test('the browser finds the manifest fit to install', async ({ page, context }) => {
  await open(page, '/');
  const devtools = await context.newCDPSession(page);
  expect((await devtools.send('Page.getAppManifest')).errors).toEqual([]);
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  // Every test runs in a private window.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
});

test('caching waits until the calculator responds', async ({ page }) => {
  await page.addInitScript(() => {
    navigator.serviceWorker.register = async () => {
      const isLive = document.querySelector('[data-calculator][data-live]') !== null;
      document.title = `Registered when ${document.readyState} and ${isLive ? 'live' : 'not live'}`;
      throw new Error('Enough.');
    };
    // Holds the island back until the test lets it go.
    const define = customElements.define.bind(customElements);
    customElements.define = (...given) => addEventListener('wake', () => define(...given));
  });
  await page.clock.install();
  await page.goto('/d20/calculators/spell/');
  await page.clock.runFor(10_000);
  await page.evaluate(() => dispatchEvent(new Event('wake')));
  await expect(page).toHaveTitle('Registered when complete and live');
});

test('a browser that refuses workers and storage loses nothing else', async ({ page }) => {
  const errors: Error[] = [];
  page.on('pageerror', (error) => errors.push(error));
  await page.addInitScript(() => {
    const refuse = (name: string) => ({
      get() {
        document.documentElement.classList.add(`refused-${name}`);
        throw new DOMException('Access is denied.', 'SecurityError');
      },
    });
    Object.defineProperty(navigator, 'serviceWorker', refuse('worker'));
    Object.defineProperty(window, 'localStorage', refuse('storage'));
  });
  await open(page, '/d20/calculators/spell/?wand=borrowed');
  await expect(page.locator('html')).toHaveClass(/refused-worker/);
  await expect(result(page, 'success').first()).toHaveText('45%');
  await searchFullText(page);
  expect(errors).toEqual([]);
});

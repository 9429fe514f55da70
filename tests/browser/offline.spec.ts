import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect } from '@playwright/test';
import { filesUnder } from '../../src/build/built-pages.ts';
import { answer, button, clipboard, CLIPBOARD, open, result } from './site.ts';
import { searchFullText, test, untilCached, type Network } from './worker.ts';

const NOT_STORED = /^(cards\/|offline\/|sitemap-|sw\.js|\.)/;
const packsAsked = ({ asked }: Network) => asked.flatMap(({ url = '' }) => (url.startsWith('/offline/') ? url : []));

test.use({ serviceWorkers: 'allow', ...CLIPBOARD });

test('after one visit, the whole site works with the server stopped', async ({ page, context, network }) => {
  test.slow();
  const { origin } = network;
  await open(page, `${origin}/credits/`);
  await untilCached(page);
  network.stop();
  expect(network.asked.filter(({ url }) => url?.startsWith('/cards/'))).toEqual([]);
  const devtools = await context.newCDPSession(page);
  await devtools.send('Network.clearBrowserCache');

  await searchFullText(page);
  const files = (await filesUnder(pathToFileURL('dist'))).filter((path) => /\./.test(path) && !NOT_STORED.test(path));
  const hashes = await page.evaluate(async (paths) => {
    const hashOf = async (path) => crypto.subtle.digest('SHA-1', await (await fetch(path)).arrayBuffer());
    return Promise.all(paths.map(async (path) => [path, `${new Uint8Array(await hashOf(`/${path}`))}`]));
  }, files);
  const hashOf = (path) =>
    createHash('sha1')
      .update(readFileSync(`dist/${path}`))
      .digest()
      .join();
  expect(hashes).toEqual(files.map((path) => [path, hashOf(path)]));

  for (const address of ['spell/?wand=borrowed&fbclid=1', 'spell?wand=borrowed']) {
    await open(page, `${origin}/d20/calculators/${address}`);
    await expect(result(page, 'success').first()).toHaveText('45%');
  }

  // Its odds come from a Web Worker. 15 of 36 rolls reach 8.
  await open(page, `${origin}/dice/?roll=2d6%3E%3D8`);
  await expect(answer(page)).toContainText('At least 8: 42%');

  await open(page, `${origin}/d20/rules/miscast/`);
  await button(page, 'Copy as Markdown').click();
  await expect.poll(() => clipboard(page)).toContain(`<${origin}/d20/rules/miscast/>`);

  await open(page, `${origin}/d20/`);
  const [download] = await Promise.all([page.waitForEvent('download'), page.locator('a[href$=".md"]').click()]);
  expect(readFileSync(await download.path(), 'utf8')).toContain(`<${origin}/d20/rules/miscast/>`);

  expect((await page.goto(`${origin}/d20/rules/nowhere/`))?.status()).toBe(404);
  await expect(page.locator('h1')).toHaveText('Page not found');
});

test('files that the host will not serve do not hold up saving', async ({ page, network }) => {
  network.fault = (url) => /glossary|\.md$|wasm|search-files/.test(url) && 403;
  await open(page, `${network.origin}/credits/`);
  await untilCached(page);
  await open(page, `${network.origin}/glossary/`);
  await expect(page.locator('h1')).toHaveText('Glossary');
});

test('a prefetch that hangs does not hold up saving', async ({ page, network }) => {
  network.fault = (url) => url.includes('wasm') && 'hang';
  await open(page, `${network.origin}/credits/`);
  await untilCached(page);
});

for (const sign of ['an online event', 'no sign']) {
  test(`saving resumes where it stopped when the network returns, with ${sign}`, async ({ page, network }) => {
    const isCut = () => new Set(packsAsked(network)).size > 2;
    network.fault = () => isCut() && 503;
    await page.clock.install();
    await open(page, `${network.origin}/credits/`);
    await page.clock.pauseAt(Date.now() + 1000);
    await expect.poll(isCut).toBe(true);
    await expect
      .poll(() => page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length))
      .toBe(0);
    await expect(page.locator('.offline')).toContainText('Not ready');

    const [first, second] = packsAsked(network);
    network.fault = () => false;
    if (sign === 'no sign') await page.clock.runFor(7000);
    else await page.evaluate(() => dispatchEvent(new Event('online')));
    await untilCached(page);
    expect(packsAsked(network).filter((url) => url === first || url === second)).toEqual([first, second]);
  });
}

test('a network that hangs leaves the reader with what is stored', async ({ page, network }) => {
  await open(page, `${network.origin}/credits/`);
  await untilCached(page);
  network.fault = () => 'hang';
  // The first page's search for a new release is still hanging when the second opens.
  for (const address of ['/d100/', '/d20/calculators/spell/?wand=borrowed']) {
    await open(page, network.origin + address);
    await expect(page.locator('.offline')).toHaveText('Ready for offline use.');
    await expect.poll(() => network.asked.at(-1).url).toBe('/sw.js');
  }
  await searchFullText(page);
  expect((await page.goto(`${network.origin}/d20/rules/nowhere/`))?.status()).toBe(404);
  await expect(page.locator('h1')).toHaveText('Page not found');
});

test('packs that the browser has thrown away are saved again', async ({ page, context, network }) => {
  await open(page, `${network.origin}/credits/`);
  await untilCached(page);
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  const devtools = await context.newCDPSession(page);
  await devtools.send('ServiceWorker.enable');
  await devtools.send('ServiceWorker.stopAllWorkers');
  await page.reload();
  const stored = () => page.evaluate(async () => (await (await caches.open((await caches.keys())[0])).keys()).length);
  await expect.poll(stored).toBe(readdirSync('dist/offline').length);
  network.stop();
  await open(page, `${network.origin}/d100/rules/teamwork/`);
  await expect(page.locator('h1')).toHaveText('Teamwork');
});

test('with Save-Data, nothing is fetched ahead until the reader asks', async ({ page, context, network }) => {
  const devtools = await context.newCDPSession(page);
  await devtools.send('Emulation.setDataSaverOverride', { dataSaverEnabled: true });
  await page.clock.install();
  await open(page, `${network.origin}/d20/rules/miscast/`);
  await expect(button(page, 'Save')).toBeVisible();
  await page.clock.runFor(60_000);
  await page.evaluate(() => fetch('/credits/'));
  expect(network.asked.filter(({ url, headers }) => url === '/sw.js' || headers.purpose)).toEqual([]);
  await button(page, 'Save').click();
  await untilCached(page);
  await page.reload();
  await untilCached(page);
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

import { expect, test as base, type Page } from '@playwright/test';
import { listen, stop } from '../listen.ts';
import { BASE, buildRelease, packsOf, SITE, staticHost, type Release } from './releases.ts';
import { button, clipboard, CLIPBOARD, field, open, result } from './site.ts';
import { searchFullText, untilCached } from './worker.ts';

interface Host {
  readonly url: string;
  releaseFor(path: string): Release;
  stop(): void;
}

const test = base.extend<{ host: Host }>({
  host: async ({ context }, use) => {
    const server = staticHost((path) => host.releaseFor(path));
    const host: Host = { url: (await listen(server)) + BASE, releaseFor: () => 'first', stop: () => stop(server) };
    const missing: string[] = [];
    context.on(
      'response',
      (response) => response.status() >= 400 && !response.url().includes('/offline/') && missing.push(response.url()),
    );
    await use(host);
    host.stop();
    expect(missing).toEqual([]);
  },
});

// In one worker, to share two builds.
test.describe.configure({ mode: 'default', timeout: 120_000 });
test.use({ serviceWorkers: 'allow', ...CLIPBOARD });
test.beforeAll(async () => {
  test.setTimeout(600_000);
  await buildRelease('first', SITE.slice(0, -1));
  await buildRelease('second', SITE);
});

const expectRelease = (page: Page, release: Release) =>
  expect(page.locator(`script[src^="${BASE}_${release}/"]`).first()).toBeAttached();

const isWaiting = (page: Page) => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null);

/** Leaves the reader on the first release, with the second fetched and waiting. */
async function publishWhileReading(page: Page, host: Host, path: string): Promise<void> {
  await open(page, host.url);
  await untilCached(page);
  host.releaseFor = () => 'second';
  await open(page, host.url + path);
  await expect.poll(() => isWaiting(page), { timeout: 80_000 }).toBe(true);
  await expectRelease(page, 'first');
}

test('links, search, copying, cards and offline all work under a path', async ({ page, host }) => {
  await open(page, `${host.url}d20/rules/miscast/`);
  const outside = page.locator(`:is([href^="/"], [src^="/"]):not([href^="${BASE}"], [src^="${BASE}"])`);
  await expect(outside).toHaveCount(0);
  await expect(page.locator('link[rel=canonical]')).toHaveAttribute('href', `${SITE}d20/rules/miscast/`);
  const card = 'cards/d20/rules/miscast.png';
  await expect(page.locator('[property="og:image"]')).toHaveAttribute('content', SITE + card);
  await expect(await page.request.get(host.url + card)).toBeOK();
  const sitemap = await (await page.request.get(`${host.url}sitemap-0.xml`)).text();
  expect(sitemap).toContain(`<loc>${SITE}d20/</loc>`);
  expect(sitemap).not.toMatch(/\/search\/|\/404/);

  await button(page, 'Copy link').click();
  await expect.poll(() => clipboard(page)).toBe(`${host.url}d20/rules/miscast/`);
  await button(page, 'Copy as Markdown').click();
  await expect.poll(() => clipboard(page)).toContain(`](${host.url}d20/rules/`);

  await untilCached(page);
  host.stop();
  await searchFullText(page, BASE);
  await page.locator('a[data-search-result][href$="degrees-of-success/"]').click();
  await expect(page.locator('h1')).toHaveText('Degrees of success');
  await open(page, `${host.url}d20/calculators/spell/?wand=borrowed`);
  await expect(result(page, 'success').first()).toHaveText('45%');
  await button(page, 'Copy link').click();
  await expect.poll(() => clipboard(page)).toBe(`${host.url}d20/calculators/spell/?wand=borrowed`);
});

test('a form in use keeps its release, and the next link in its tab brings the new one', async ({
  page,
  context,
  host,
}) => {
  await publishWhileReading(page, host, 'd100/rules/degrees-of-success/');
  await field(page, 'rating').fill('77');
  const other = await context.newPage();
  await other.goto(`${host.url}glossary/`, { waitUntil: 'commit' });
  await expectRelease(other, 'first');
  await other.close();
  await expect(field(page, 'rating')).toHaveValue('77');
  await searchFullText(page, BASE);

  host.stop();
  await page.evaluate((address) => location.assign(address), `${host.url}d20/casting/#miscast`);
  await expectRelease(page, 'second');
  await expect(page).toHaveURL(`${host.url}d20/casting/#miscast`);
  await expect(page.locator('#miscast')).toBeInViewport();
  await searchFullText(page, BASE);
  await page.goBack();
  await expect(page.locator('h1')).toHaveText('Degrees of success');
  await expectRelease(page, 'second');
});

test('a new release costs only the packs that changed, and the old ones are dropped', async ({
  page,
  context,
  host,
}) => {
  const asked: string[] = [];
  context.on('request', (request) => asked.push(...request.url().split('/offline/').slice(1)));
  await publishWhileReading(page, host, 'credits/');
  const both = new Set([...packsOf('first'), ...packsOf('second')]);
  expect(both.size).toBeLessThan(2 * packsOf('second').length);
  expect(asked.sort()).toEqual([...both].sort());

  await page.reload({ waitUntil: 'commit' });
  await expectRelease(page, 'second');
  await untilCached(page);
  const stored = await page.evaluate(async () => {
    const [name = ''] = await caches.keys();
    return (await (await caches.open(name)).keys()).map(({ url }) => url.replace(/.*\//, ''));
  });
  expect(stored.sort()).toEqual(packsOf('second'));
});

test('a half-finished upload is ignored, and a reload brings the finished one', async ({ page, host }) => {
  await open(page, host.url);
  await untilCached(page);
  // The last of the new release's packs has not arrived.
  const late = packsOf('second').findLast((pack) => !packsOf('first').includes(pack)) as string;
  host.releaseFor = (path) => (path.endsWith(late) ? 'first' : 'second');
  const state = await page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing as ServiceWorker;
    await new Promise((changed) => (worker.onstatechange = changed));
    return worker.state;
  });
  expect(state).toBe('redundant');

  await publishWhileReading(page, host, 'd20/calculators/spell/?wand=borrowed');
  await page.reload({ waitUntil: 'commit' });
  await expectRelease(page, 'second');
  await expect(result(page, 'success').first()).toHaveText('45%');
});

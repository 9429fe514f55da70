import { readdirSync } from 'node:fs';
import { expect, type Page, type Request } from '@playwright/test';

export const PHONE = { viewport: { width: 375, height: 700 }, hasTouch: true };
export const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };

/** The address of every built page. */
export function builtAddresses() {
  return (readdirSync('dist', { recursive: true }) as string[])
    .map((path) => `/${path.replaceAll('\\', '/')}`)
    .filter((path) => path.endsWith('/index.html'))
    .map((path) => path.replace(/index\.html$/, ''))
    .sort();
}

export const CALCULATOR_PAGES = builtAddresses().filter((path) => /calculators\/.+|^\/dice\//.test(path));

/** One page of every kind, other than the calculators' own. */
export const KINDS_OF_PAGE = [
  '/',
  '/d100/',
  '/d100/first-evening/',
  '/night-haunted/divination/',
  '/d20/rules/miscast/',
  '/d20/rules/magical-skill-check/',
  '/d20/calculators/',
  '/d20/rulings/',
  '/d100/screen/',
  '/d20/party/',
  '/night-haunted/book/',
  '/compare/',
  '/glossary/',
  '/credits/',
  '/search/',
  '/404.html',
];

/** Asked for ahead of need, and so no part of what the page waits for. */
export const isPrefetch = (request: Request) => request.headers().purpose === 'prefetch';

/** Opens a page and waits until its forms respond. */
export async function open(page: Page, address: string) {
  await page.goto(address);
  await untilLive(page);
}

export async function untilLive(page: Page) {
  await expect(
    page.locator(':is([data-calculator], .table-rulings, .party-page):not([data-live]), [data-loading]'),
  ).toHaveCount(0);
}

export const field = (page: Page, name: string) => page.locator(`main [name="${name}"]`);
export const option = (page: Page, name: string, value: string) => page.locator(`[name="${name}"][value="${value}"]`);
export const result = (page: Page, key: string) => page.locator(`[data-result="${key}"]`);
export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
export const clipboard = (page: Page) => page.evaluate(() => navigator.clipboard.readText());

export const answer = (within) => within.locator('.answer');
export const lastRoll = (within) => within.locator('[data-roll]');
export const standing = (within) => within.locator('[data-run]');
export const boxes = (within) => within.locator('input[data-throw]');

/** Types dice into their boxes, and makes the roll. */
export async function threw(within, ...dice: (number | string)[]) {
  for (const [at, die] of dice.entries()) await boxes(within).nth(at).fill(`${die}`);
  await boxes(within)
    .nth(dice.length - 1)
    .press('Enter');
}

/** Presses a button by the keyboard, which is never taken for half of a double tap. */
export const press = (within, name: string) => button(within, name).press('Enter');

export async function reload(page: Page) {
  await page.reload();
  await untilLive(page);
}

/** Opens every fold, and those within them. */
export async function unfold(page: Page) {
  const closed = page.locator('.calculator details:not([open])');
  do {
    await closed.evaluateAll((all) => all.forEach((fold) => (fold.open = true)));
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    await expect(page.locator('.calculator[aria-busy=true]')).toHaveCount(0);
    await expect(page.getByText(/^(Loading|Working out the table)…$/)).toHaveCount(0);
  } while ((await closed.count()) > 0);
}

/** The lines of a game's log, as another tab sees them. */
export async function logOf(page: Page, game: string) {
  const tab = await page.context().newPage();
  await open(tab, `/${game}/screen/`);
  return tab.locator('.roll-log li');
}

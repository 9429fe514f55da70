import { expect, test } from '@playwright/test';
import { linesByPage } from '../printed.ts';
import { builtAddresses, button, open, unfold } from './site.ts';

const sheetsIn = (pdf: Buffer) => pdf.toString('latin1').match(/\/Type \/Page\b/g).length;

for (const address of builtAddresses().filter((path) => path.endsWith('/screen/'))) {
  test(`${address} prints on two sheets at most`, async ({ page }) => {
    await open(page, address);
    // The most that a table's own rulings can add.
    const other = await page.request.get(address.replace('screen', 'rulings')).then((response) => response.text());
    const readings = Array.from(
      other.matchAll(/type="radio" name="([^"]+)" value="([^"]+)"/g),
      ([, key, reading]) => `${key}=${reading}`,
    );
    await page.evaluate(
      ([game, query]) => localStorage.setItem(`arithmancy:rulings:${game}`, query),
      [address.split('/')[1], readings.join('&')],
    );
    await open(page, address);
    await expect(page.locator('.reruled figure').first()).toHaveCount(Math.min(1, readings.length));
    for (const paper of ['A4', 'Letter'].flatMap((format) => [{ format }, { format, landscape: true }])) {
      expect(sheetsIn(await page.pdf(paper)), JSON.stringify(paper)).toBeLessThanOrEqual(2);
    }
  });
}

test('the whole rulebook prints dark on white from dark mode, with tables for calculators', async ({ page }) => {
  await open(page, '/d20/book/');
  await button(page, 'Dark theme').click();
  await page.emulateMedia({ media: 'print', colorScheme: 'dark' });
  await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(255, 255, 255)');
  await expect(page.locator('.prose p').first()).toHaveCSS('color', 'rgb(39, 33, 26)');
  await expect(page.locator('.rule')).toHaveCount(19);
  await expect(page.locator('.rule > .table')).toHaveCount(7);
  await expect(page.locator('.table').first()).toHaveCSS('break-inside', 'avoid');
});

for (const address of ['/d100/characters/', '/d20/calculators/spell-card/?name=Tickle']) {
  test(`the sheet on ${address} prints alone`, async ({ page }) => {
    await page.addInitScript(() => (window.print = () => {}));
    await open(page, address);
    await unfold(page);
    await button(page, 'Print').click();
    await page.emulateMedia({ media: 'print' });
    await expect(page.locator('.sheet')).toBeVisible();
    await expect(page.locator('h1')).toBeHidden();
    expect(sheetsIn(await page.pdf())).toBe(1);
  });
}

test('a book’s pages are numbered, after its first', async ({ page }) => {
  await open(page, '/d100/book/');
  const [first, ...rest] = (await linesByPage(await page.pdf())).map((lines) => lines.at(-1));
  expect(first).not.toBe('1');
  expect(rest.length).toBeGreaterThan(5);
  expect(rest).toEqual(rest.map((_, at) => `${at + 2}`));
});

test('a toast does not print', async ({ page }) => {
  await page.clock.install();
  await open(page, '/d20/rules/miscast/');
  await button(page, 'Copy link').click();
  await expect(page.locator('.toast')).toBeVisible();
  await page.emulateMedia({ media: 'print' });
  expect(await page.locator('.toast').evaluate((toast) => getComputedStyle(toast).display)).toBe('none');
});

for (const game of ['d100', 'night-haunted', 'd20']) {
  test(`${game}’s planner prints a column for each of a party of 12`, async ({ page }) => {
    const members = [...'ABCDEFGHIJKL'].map((initial) => `name=${initial}+Featherstonehaugh&score=2`);
    await open(page, `/${game}/calculators/party/?${members.join('&')}`);
    await unfold(page);
    const lines = (await linesByPage(await page.pdf({ format: 'A4' }))).flat();
    // One chance for each member, and one for the party.
    expect(Math.max(...lines.map((line) => line.split('%').length - 1))).toBe(13);
  });
}

test('styles carry the prefixes that Safari needs', async ({ request }) => {
  const page = await (await request.get('/credits/')).text();
  expect(page).toContain('-webkit-text-size-adjust:100%');
  expect(page).toContain('-webkit-print-color-adjust:exact');
});

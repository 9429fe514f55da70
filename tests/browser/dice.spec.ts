import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import { answer, boxes, button, clipboard, CLIPBOARD, field, lastRoll, open, press } from './site.ts';
import { reload, result, threw } from './site.ts';
import { test, untilCached } from './worker.ts';

const cases = JSON.parse(readFileSync('tests/dice/dice-cases.json', 'utf8'));
const linkTo = (...rolls: string[]) => `/dice/?${new URLSearchParams(rolls.map((roll) => ['roll', roll]))}`;
const box = (page: Page, at = 0) => field(page, 'roll').nth(at);
const HEAVY = '100d1000kh50';

test.use(CLIPBOARD);

test('every case has its independently worked odds, each once', async ({ page }) => {
  test.slow();
  for (const { roll, results } of cases) {
    await open(page, linkTo(roll));
    const shown = await page.$$eval('data[data-result]:not([data-result=spread])', (all) =>
      all.map((each) => [each.dataset.result, each.value]),
    );
    expect(shown.sort(), roll).toEqual(Object.entries(results).sort());
  }
});

test('odds and words follow the typing, and the link keeps them', async ({ page }) => {
  await open(page, '/dice/');
  await expect(result(page, 'mean')).toHaveAttribute('value', '7');
  await box(page).fill('');
  await box(page).pressSequentially('4d6 drop lowest >= 15');
  await expect(result(page, 'chance')).toHaveText('23%');
  await expect(box(page)).toHaveAccessibleDescription(/Roll 4 six-sided dice, keeping the highest 3/);
  await expect(page).toHaveURL(linkTo('4d6 drop lowest >= 15'));
  await press(page, 'Copy for chat');
  expect(await clipboard(page)).toMatch(/^Arithmancy: Any dice · At least 15: 23% .*\/dice\/\?roll=4d6\+drop/s);
  await reload(page);
  await expect(result(page, 'chance')).toHaveAttribute('value', '25/108');
});

test('a mistake is marked, and its fix can be taken and undone', async ({ page }) => {
  await open(page, linkTo('4d6r1+2'));
  await expect(box(page)).toHaveAttribute('aria-invalid', 'true');
  await expect(page.locator('.rolls mark')).toHaveText('r');
  await expect(page.locator('[data-result]')).toHaveCount(0);
  await press(page, 'Use 4d6rr1+2');
  await expect(box(page)).toBeFocused();
  await expect(result(page, 'mean')).toHaveText('18');
  await press(page, 'Undo');
  await expect(box(page)).toHaveValue('4d6r1+2');
});

test('rolls are compared, up to four', async ({ page }) => {
  await open(page, linkTo('d6'));
  await press(page, '+ Compare');
  await page.keyboard.type('d4');
  // A d6 is higher in 14 of the 24 throws, and level in 4.
  await expect(page.getByRole('row', { name: 'A (d6) against B (d4)' })).toHaveText(/58.33%16.67%25%/);
  await expect(page.getByText('Mean of A')).toBeHidden();
  await press(page, 'Exact fractions');
  await expect(page.getByRole('row', { name: 'against' })).toHaveText(/7\/12.*1\/6.*1\/4/);
  await press(page, 'Exact fractions');
  await expect(page).toHaveURL(linkTo('d6', 'd4'));
  await press(page, 'Remove Roll A');
  await expect(result(page, 'mean')).toHaveText('2.5');
  await open(page, linkTo('d4', 'd6', 'd8', 'd10', 'd12'));
  await expect(answer(page)).toContainText('Up to 4 rolls can be compared, not 5.');
});

test('a blank box leaves the other rolls their letters, and “or” offers a box each', async ({ page }) => {
  await open(page, linkTo('d4', 'd6 or d8'));
  await press(page, 'Use d6 and d8');
  await box(page).fill('');
  await expect(answer(page)).toContainText('B beats C');
  await expect(box(page, 2)).toHaveAccessibleDescription('Roll one eight-sided die.');
  await page.getByText('Table: exactly').click();
  await expect(page.getByRole('group', { name: 'The roll in the table' }).getByRole('button')).toHaveText(['B', 'C']);
});

test('a half-typed roll is a mistake only after a pause', async ({ page }) => {
  await page.clock.install();
  await open(page, '/dice/');
  await page.clock.pauseAt(Date.now() + 60_000);
  const place = await page.locator('[data-roller]').boundingBox();
  await box(page).fill('3d');
  await expect(page.locator('[data-held]')).toBeVisible();
  await expect(page.locator('.rolls .problem')).toHaveCount(0);
  expect(await page.locator('[data-roller]').boundingBox()).toEqual(place);
  await page.clock.runFor(2_000);
  await expect(box(page)).toHaveAttribute('aria-invalid', 'true');
});

test('exact fractions leave the table readable on a phone', async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 700 });
  await open(page, linkTo('20d6'));
  await press(page, 'Exact fractions');
  await page.getByText('Table: exactly').click();
  const lines = await page.getByRole('rowheader', { name: '100', exact: true }).evaluate((cell) => {
    const range = document.createRange();
    range.selectNodeContents(cell);
    return range.getClientRects().length;
  });
  expect(lines).toBe(1);
  expect(await page.locator('.totals .scroll').evaluate((each) => each.scrollWidth - each.clientWidth)).toBe(0);
});

test('a roll shows the dice that it kept, and is in no game’s log', async ({ page }) => {
  await open(page, linkTo('4d6kh3'));
  await threw(page, 3, 1, 6, 5);
  await expect(lastRoll(page)).toHaveAttribute('data-roll', '14');
  await expect(lastRoll(page).locator('i')).toHaveText(['3', '6', '5']);
  await expect(lastRoll(page).locator('s')).toHaveText('(1)');
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(':roll:')))).toEqual([]);
  await open(page, linkTo('2d6+3'));
  await threw(page, 2, 4);
  await expect(lastRoll(page)).toContainText('6 + 3 = 9');
  await expect(lastRoll(page).locator('i')).toHaveText(['2', '4']);
  await open(page, linkTo('2dF'));
  await threw(page, -1, -1);
  await expect(lastRoll(page)).toHaveAttribute('data-roll', '-2');
  await open(page, linkTo('30d6'));
  await expect(boxes(page)).toHaveCount(0);
  await press(page, 'Roll it');
  await expect(lastRoll(page).locator('i')).toHaveCount(30);
  await open(page, linkTo('30d6', '2d'));
  await expect(boxes(page)).toHaveCount(0);
});

test('a long table comes in pages, and downloads whole', async ({ page }) => {
  await open(page, linkTo('2d100'));
  await page.getByText('Table: exactly').click();
  await expect(page.getByRole('row', { name: /^101 / })).toHaveText('1011%50.5%50.5%');
  await press(page, 'Higher totals');
  await expect(page.getByRole('row', { name: /^200 / })).toHaveText('2000.01%0.01%100%');
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('CSV').click()]);
  const lines = readFileSync(await download.path(), 'utf8').split('\r\n');
  expect([lines.length, lines[1]]).toEqual([200, '2,0.0001,1,0.0001']);
});

test('while a heavy roll is worked out, no result stands, and typing goes on', async ({ page }) => {
  await open(page, '/dice/');
  await box(page).fill(HEAVY);
  expect(await page.locator('[data-result]').count()).toBe(0);
  await expect(page.locator('[data-roller]')).toHaveAttribute('aria-disabled', 'true');
  await box(page).fill('3d6');
  await expect(result(page, 'mean')).toHaveText('10.5');
  await box(page).fill('100d1000!');
  await expect(answer(page)).toContainText('limit of 64 MB');
});

test('a worker that cannot be fetched is named, and the next edit tries again', async ({ page, network }) => {
  network.fault = (url) => url.includes('/worker-') && 503;
  await open(page, network.origin + linkTo('3d6'));
  await expect(answer(page)).toContainText('could not be worked out');
  network.fault = () => false;
  await box(page).fill('3d8');
  await expect(result(page, 'mean')).toHaveText('13.5');
});

test('dice in the rules link to their odds', async ({ page }) => {
  await open(page, '/d100/rules/rolling-attributes/');
  await page.getByRole('link', { name: '2d10 + 5' }).click();
  await expect(result(page, 'mean')).toHaveText('16');
  await open(page, '/night-haunted/rules/character-creation/');
  await expect(page.getByRole('link', { name: '3d6' })).toHaveAttribute('href', linkTo('3d6'));
});

test('search gives a game’s odds first, and any roll’s plain odds', async ({ page }) => {
  const hits = page.locator('a[data-search-result]');
  await page.goto('/search/?q=1d100<%3D42');
  await expect(hits.nth(0)).toContainText('43%');
  await expect(hits.nth(1)).toContainText('At most 42: 42%');
  await page.getByRole('combobox').fill('2d10+5');
  await expect(hits.nth(0)).toContainText('Average total: 16');
  await expect(hits.nth(1)).toContainText('Rolling Attributes');
  await page.getByRole('combobox').fill('d5');
  await expect(page.locator('[data-search-roll]')).toContainText('Average total: 3');
  await expect(hits.first()).toHaveAttribute('href', '/d100/rules/dice/');
});

test('search guesses no reading, and says why two differ', async ({ page }) => {
  const hits = page.locator('a[data-search-result]');
  await page.goto('/search/?q=2d6+under+7');
  // Of 36 throws, 15 are below 7 and 6 are 7.
  await expect(hits.nth(0)).toContainText('Less than 7: 42%');
  await expect(hits.nth(1)).toContainText('At most 7: 58%');
  await page.getByRole('combobox').fill('d100 vs 42');
  await expect(hits.nth(1)).toContainText(/At most 42: 42%.*00 to 99/);
  await page.getByRole('combobox').fill('10d10>=7');
  await expect(hits.first()).toContainText('10d10cs>=7');
  await page.getByRole('combobox').fill('natural 20 on a d20');
  await expect(hits.first()).toHaveAttribute('href', '/d20/rules/critical-success/');
});

test('inside a game its own odds come first, and another’s are under a heading', async ({ page }) => {
  const others = page.getByRole('group', { name: 'Other games', exact: true }).getByRole('option');
  for (const [game, query, first, other] of [
    ['night-haunted', '+2 vs 9', 'night-haunted', 'd20'],
    ['d20', '7 vs 15', 'd20', 'd100'],
    ['d20', '2d6+3 vs 9', 'night-haunted', 'night-haunted'],
  ]) {
    await page.goto(`/${game}/`);
    await page.keyboard.press('/');
    await page.getByRole('combobox').fill(query);
    await expect(page.locator('[data-search-roll]').first()).toHaveAttribute('data-game', first);
    await expect(others.first()).toHaveAttribute('data-game', other);
  }
});

test('Enter in search waits for the parser', async ({ page }) => {
  await page.route(/roll-links/, (route) => page.waitForTimeout(300).then(() => route.continue()));
  await page.goto('/search/?q=crystal');
  await expect(page.locator('a[data-search-result]').first()).toBeVisible();
  await page.getByRole('combobox').fill('3d6');
  await page.keyboard.press('Enter');
  await expect(result(page, 'mean')).toHaveText('10.5');
});

test.describe('offline', () => {
  test.use({ serviceWorkers: 'allow' });

  test('the worker and the tables come from the saved site', async ({ page, context, network }) => {
    test.slow();
    await open(page, `${network.origin}/credits/`);
    await untilCached(page);
    network.stop();
    await (await context.newCDPSession(page)).send('Network.clearBrowserCache');
    await open(page, network.origin + linkTo('3d6', '2d10'));
    await expect(result(page, 'mean')).toHaveText('10.5');
    await expect(button(page, 'Download CSV: Side by side')).toBeVisible();
  });
});

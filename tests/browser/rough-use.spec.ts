import { expect, test } from '@playwright/test';
import { button, field, open, result } from './site.ts';

const SPELL = '/d20/calculators/spell/';
const CARD = '/d20/calculators/spell-card/';

test('a 100 kB link is refused, and left in the address', async ({ page }) => {
  await open(page, `${CARD}?description=${'a'.repeat(100_000)}`);
  await expect(page.locator('.answer')).toContainText('too long');
  await expect(page.locator('[data-result]')).toHaveCount(0);
  expect(page.url().length).toBeGreaterThan(100_000);
});

test('text past its limit is named and kept', async ({ page }) => {
  await open(page, CARD);
  await field(page, 'name').fill('a'.repeat(101));
  await expect(page.locator('.answer')).toContainText('Spell Name takes up to 100 characters');
  await expect(field(page, 'name')).toHaveValue('a'.repeat(101));
});

test('a 13th member is named, and can be removed', async ({ page }) => {
  await open(page, `/d100/calculators/party/?${'name=&score=40&'.repeat(13)}`);
  await expect(page.locator('.answer')).toContainText('1 to 12 members');
  await expect(field(page, 'score').last()).toHaveAttribute('aria-invalid', 'true');
  await button(page, 'Remove member 13').click();
  await expect(result(page, 'average')).toHaveText('41%');
});

test('broken escapes are named, and keys such as __proto__ ignored', async ({ page }) => {
  await open(page, `${SPELL}?__proto__=1&constructor=2&%=%&wand=borrowed`);
  await expect(result(page, 'success')).toHaveText('45%');
  await open(page, `${SPELL}?dc=%E0%A4%A&wand=constructor`);
  await expect(page.locator('.field .problem')).toHaveCount(2);
});

test('markup in every text field stays text', async ({ page }) => {
  const markup = '<img src=x onerror=alert(1)>"</b>';
  await open(page, CARD);
  await page.getByText('The other lines').click();
  const boxes = await page.locator('main :is(input[name]:not([type], [inputmode]), textarea)').all();
  for (const box of boxes) await box.fill(markup);
  await expect(page).toHaveURL(/components=/);
  await page.reload();
  await expect(page.locator('.sheet').getByText(markup, { exact: true })).toHaveCount(11);
  await expect(page.locator('main img')).toHaveCount(0);
});

test('200 edits in five seconds end on the last, within what browsers allow', async ({ page }) => {
  await page.clock.install();
  await open(page, '/d100/calculators/opposed/');
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.evaluate(() => {
    const replace = history.replaceState.bind(history);
    const box = document.querySelector<HTMLInputElement>('[name=aggressor]');
    window.writes = 0;
    history.replaceState = (...change) => (window.writes++, replace(...change));
    for (let edit = 1; edit <= 200; edit++) {
      setTimeout(() => {
        box.value = `${edit}`;
        box.dispatchEvent(new Event('input', { bubbles: true }));
      }, edit * 25);
    }
  });
  await page.clock.runFor(6000);
  await expect(page).toHaveURL(/aggressor=200$/);
  await expect(page.locator('.answer')).toContainText('200 against 35');
  // Safari allows 100 in 30 seconds.
  expect(await page.evaluate(() => window.writes)).toBeLessThanOrEqual(100 / 6);
});

test('Back and Forward keep each page’s values, even straight after an edit', async ({ page }) => {
  await open(page, `${SPELL}?dc=20`);
  await field(page, 'modifier').fill('1');
  await field(page, 'modifier').fill('12');
  await page.locator('.about a[data-preview]').click();
  await expect(page.locator('h1')).toHaveText(/^Magical skill check/i);
  await page.goBack();
  await expect(field(page, 'modifier')).toHaveValue('12');
  await expect(result(page, 'success')).toHaveText('65%');
  await page.goForward();
  await expect(page.locator('h1')).toHaveText(/^Magical skill check/i);
});

test('when scripts fail to load, the rule stays readable and the calculator says so', async ({ page }) => {
  await page.route('**/*.js', (route) => route.abort());
  await page.goto('/d20/rules/magical-skill-check/');
  await expect(page.locator('.prose')).toBeVisible();
  await expect(result(page, 'success')).toBeVisible();
  await page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
  await expect(page.getByText('The calculator has not loaded')).toBeVisible();
});

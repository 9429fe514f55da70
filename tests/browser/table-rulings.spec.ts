import { expect, test } from '@playwright/test';
import { button, clipboard, CLIPBOARD, field, open, option, result } from './site.ts';

const OPPOSED = '/d100/calculators/opposed/';
test.use(CLIPBOARD);

test('a table’s rulings apply, visibly, to a calculator opened with no values, and to no link', async ({ page }) => {
  await open(page, '/d100/rulings/');
  await option(page, 'both-fail', 'defender').check();

  await open(page, `${OPPOSED}?fbclid=x`);
  await expect(page.locator('.notice')).toContainText('the defender wins');
  await expect(result(page, 'defender')).toHaveAttribute('value', '1639/2500');
  await button(page, 'Copy link').click();
  expect(await clipboard(page)).toContain('?both-fail=defender');

  await button(page, 'Reset').click();
  await expect(page.locator('.notice')).toHaveCount(0);
  await button(page, 'Copy link').click();
  await open(page, await clipboard(page));
  await expect(result(page, 'defender')).toHaveAttribute('value', '727/2500');
});

test('a shared set is shown, and stored only when the reader adopts it', async ({ page }) => {
  await open(page, '/d100/rulings/');
  await option(page, 'degrees', 'one-plus').check();
  await button(page, 'Copy link to these rulings').click();
  const link = await clipboard(page);
  await button(page, 'Reset to the defaults').click();

  await open(page, link);
  await expect(option(page, 'degrees', 'one-plus')).toBeChecked();
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  await button(page, 'Use them on this device').click();
  await open(page, '/d100/rules/degrees-of-success/');
  await expect(option(page, 'degrees', 'one-plus')).toBeChecked();
});

test('stored rulings in the released format open whole', async ({ page }) => {
  await page.addInitScript(() =>
    localStorage.setItem('arithmancy:rulings:d20', 'natural-20=replace&tiring=critical-too'),
  );
  await open(page, '/d20/rulings/');
  await expect(option(page, 'natural-20', 'replace')).toBeChecked();
  await expect(option(page, 'tiring', 'critical-too')).toBeChecked();
});

const BROKEN = {
  blocked: () => {
    for (const area of ['localStorage', 'sessionStorage']) {
      Object.defineProperty(window, area, {
        get: () => {
          throw new DOMException('', 'SecurityError');
        },
      });
    }
  },
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  },
  corrupt: () => {
    Storage.prototype.getItem = () => '{"__proto__"%&both-fail=\u0000&degrees[]=';
  },
};

for (const [state, breakStorage] of Object.entries(BROKEN)) {
  test(`everything else works with storage ${state}`, async ({ page }) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error));
    await page.addInitScript(breakStorage);
    await open(page, '/d100/rulings/');
    if (state === 'corrupt') await expect(page.locator('.notice')).toContainText('could not be read');
    await option(page, 'both-fail', 'defender').check();
    if (state !== 'corrupt') await expect(page.locator('.notice')).toContainText('will not store');

    await open(page, '/d100/screen/');
    await button(page, 'Dark theme').click();
    await field(page, 'rating').fill('50');
    await expect(result(page, 'success')).toHaveText('51%');
    await button(page, 'Roll it').click();
    await expect(page.locator('.roll-log li').first()).toBeVisible();
    expect(errors).toEqual([]);
  });
}

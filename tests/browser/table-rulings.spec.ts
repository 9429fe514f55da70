import { expect, test } from '@playwright/test';
import { button, clipboard, CLIPBOARD, field, open, option, press, reload, result } from './site.ts';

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
  await press(page, 'Copy link');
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
  await expect(page.getByText(/At your table.*one, plus one per full ten/)).toBeVisible();
  await expect(option(page, 'degrees', 'one-plus')).toBeChecked();
});

test('two tabs keep each other’s rulings, and open pages follow a change', async ({ page, context }) => {
  const [other, calculator, linked] = [await context.newPage(), await context.newPage(), await context.newPage()];
  await Promise.all([page, other].map((tab) => open(tab, '/d100/rulings/')));
  await open(calculator, OPPOSED);
  await field(calculator, 'aggressor').fill('43');
  await open(linked, `${OPPOSED}?aggressor=42`);
  await option(page, 'both-fail', 'defender').check();
  await option(other, 'degrees', 'one-plus').check();
  for (const tab of [page, other, calculator]) {
    await expect(option(tab, 'both-fail', 'defender')).toBeChecked();
    await expect(option(tab, 'degrees', 'one-plus')).toBeChecked();
  }
  await expect(calculator).toHaveURL(/aggressor=43&degrees=one-plus&both-fail=defender$/);
  await expect(option(linked, 'both-fail', 'nobody')).toBeChecked();
  await button(page, 'Dark theme').click();
  await expect(other.locator('html')).toHaveAttribute('data-theme', 'dark');
});

test('resetting a table’s rulings, or replacing them from a link, can be undone', async ({ page }) => {
  await open(page, '/d20/rulings/');
  await option(page, 'miscast', 'last').check();
  await press(page, 'Reset to the defaults');
  await reload(page);
  await press(page, 'Undo');
  await expect(option(page, 'miscast', 'last')).toBeChecked();
  await open(page, '/d20/rulings/?tiring=critical-too');
  await press(page, 'Use them on this device');
  await expect(option(page, 'miscast', 'failed')).toBeChecked();
  await press(page, 'Undo');
  await expect(option(page, 'miscast', 'last')).toBeChecked();
  await expect(option(page, 'tiring', 'miscast')).toBeChecked();
});

test('the GM screen, on paper too, and search’s odds use the table’s rulings and say so', async ({ page, context }) => {
  const [screen, search] = [await context.newPage(), await context.newPage()];
  await open(screen, '/d100/screen/');
  await open(search, '/search/?q=42+vs+35');
  const row = screen.getByRole('table', { name: 'Degrees of success, by margin' }).getByRole('row', { name: /^20/ });
  const hit = search.locator('[data-search-roll]');
  await expect(row.getByRole('cell')).toHaveText('2');
  await expect(hit).toContainText('34%');

  await open(page, '/d100/rulings/');
  await option(page, 'degrees', 'one-plus').check();
  await option(page, 'both-fail', 'reroll').check();
  await screen.emulateMedia({ media: 'print' });
  await expect(row.getByRole('cell')).toHaveText('3');
  await expect(screen.getByText('These tables use your table’s rulings')).toBeVisible();
  await expect(screen.getByText(/At your table.*one, plus one per full ten/)).toBeVisible();
  await expect(hit).toContainText(/55%.*your table’s rulings/);
  await hit.click();
  await expect(result(search, 'aggressor')).toHaveText('55%');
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
    const { getItem } = Storage.prototype;
    Storage.prototype.getItem = function (key) {
      return getItem.call(this, key) ?? '{"__proto__"%&both-fail=\u0000&degrees[]=';
    };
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
    await expect(page.locator('.roll-log li').first()).toContainText('Degrees of success');
    if (state !== 'corrupt') await expect(page.locator('.last-roll')).toContainText('full or blocked');
    expect(errors).toEqual([]);
  });
}

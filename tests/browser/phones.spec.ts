import { expect, test } from '@playwright/test';
import { builtAddresses, button, CALCULATOR_PAGES, KINDS_OF_PAGE, open, option, unfold } from './site.ts';

test.use({ viewport: { width: 320, height: 568 }, hasTouch: true });

const LONG = 'W'.repeat(40);
const CROWDED = [
  `/d20/calculators/party/?${`name=${LONG}&score=-30&`.repeat(12)}`,
  `/d20/calculators/spell-card/?name=${LONG}&description=${LONG.repeat(20)}`,
  '/d20/calculators/fatigue/?casts=50',
  '/d100/calculators/extended/?need=40&rolls=30',
];
const sideways = (page) => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);

test('no page slides sideways at 320 px', async ({ page }) => {
  test.slow();
  for (const address of builtAddresses()) {
    await page.goto(address);
    expect.soft(await sideways(page), address).toBeLessThanOrEqual(0);
  }
});

test('nor do long names and long fractions make it', async ({ page }) => {
  for (const address of CROWDED) {
    await open(page, address);
    await unfold(page);
    await button(page, 'Exact fractions').tap();
    await page.locator('.roller .primary').tap();
    expect.soft(await sideways(page), address).toBeLessThanOrEqual(0);
  }
});

test('targets are 44 px and inputs 16 px', async ({ page }) => {
  for (const address of [...KINDS_OF_PAGE, ...CALCULATOR_PAGES]) {
    await open(page, address);
    const small = await page.$$eval('a, button, input, textarea, summary', (all) =>
      all
        // A link within a sentence takes the size of its text.
        .filter(
          (target) =>
            target.checkVisibility() && getComputedStyle(target).display !== 'inline' && !target.matches('.skip'),
        )
        .filter((target) => {
          const { width, height } = (target.closest('label.button') ?? target).getBoundingClientRect();
          return (
            Math.min(width, height) < 43.9 ||
            (target.matches('input:not([type=file]), textarea') && parseFloat(getComputedStyle(target).fontSize) < 16)
          );
        })
        .map((target) => target.outerHTML.slice(0, 120)),
    );
    expect.soft(small, address).toEqual([]);
  }
});

test('the answer stays in view while inputs change, and the controls stay put', async ({ page }) => {
  await open(page, '/night-haunted/calculators/divination/');
  await page.getByText('Subject, Danger and conditions').tap();
  const deadly = option(page, 'danger', 'deadly');
  await deadly.evaluate((input) => input.scrollIntoView({ block: 'center' }));
  const before = await deadly.boundingBox();
  await deadly.tap();
  await expect(page.locator('.answer')).toContainText('mixed success');
  await expect(page.locator('.answer')).toBeInViewport({ ratio: 1 });
  expect(await deadly.boundingBox()).toEqual(before);
});

test('at 400% zoom nothing is fixed over the text', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 256 });
  await open(page, '/d20/calculators/spell/');
  await button(page, 'Roll it').scrollIntoViewIfNeeded();
  await expect(page.locator('.answer')).not.toBeInViewport();
  await expect(page.locator('.masthead')).not.toBeInViewport();
});

import AxeBuilder from '@axe-core/playwright';
import { expect, test, type Page } from '@playwright/test';
import { button, CALCULATOR_PAGES, field, KINDS_OF_PAGE, open, result, unfold } from './site.ts';

const TAGS = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];

async function violations(page: Page) {
  const found = [];
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme });
    const axe = new AxeBuilder({ page }).setLegacyMode();
    // Only colours differ between the themes.
    const report = await (
      colorScheme === 'light' ? axe.withTags(TAGS) : axe.withRules(['color-contrast', 'link-in-text-block'])
    ).analyze();
    found.push(
      ...report.violations.map(({ id, nodes }) => `${colorScheme} ${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
    );
  }
  return found;
}

for (const address of [...KINDS_OF_PAGE, '/d20/calculators/spell/?dc=999&wand=elder&silent=2']) {
  test(`axe finds nothing on ${address}`, async ({ page }) => {
    await open(page, address);
    expect(await violations(page)).toEqual([]);
  });
}

for (const address of CALCULATOR_PAGES) {
  test(`axe finds nothing on ${address}, rolled and unfolded on a phone`, async ({ page }) => {
    await page.setViewportSize({ width: 375, height: 700 });
    await open(page, address);
    await page.locator('.roller .primary').click();
    await unfold(page);
    await page.evaluate(() => scrollTo(0, 0));
    expect(await violations(page)).toEqual([]);
  });
}

test('a calculator works by keyboard alone, and no focused control is hidden', async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 600 });
  await open(page, '/d20/calculators/spell/');
  await field(page, 'modifier').focus();
  for (const key of ['ArrowUp', 'Tab', 'ArrowDown', 'Tab', 'ArrowRight']) await page.keyboard.press(key);
  await expect(page.locator('.answer')).toContainText('d20 + 4 against DC 14');
  for (const key of ['Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
  await expect(page.locator('.rolled')).toBeVisible();

  await button(page, 'Copy link').focus();
  for (let step = 0; step < 12; step++) {
    await page.keyboard.press('Shift+Tab');
    const covered = await page.evaluate(() => {
      const { x, y, width, height } = document.activeElement.getClientRects()[0];
      return (
        document.elementFromPoint(x + width / 2, y + height / 2)?.closest('.answer, .masthead') &&
        document.activeElement.outerHTML
      );
    });
    expect(covered).toBeFalsy();
  }
});

test('a changed result is announced once', async ({ page }) => {
  await open(page, '/d100/calculators/check/');
  const announced = await page.evaluateHandle(() => {
    const spoken = [];
    for (const region of document.querySelectorAll('[role=status], [aria-live], [role=alert]')) {
      new MutationObserver(() => spoken.push(region.textContent)).observe(region, {
        subtree: true,
        childList: true,
        characterData: true,
      });
    }
    return spoken;
  });
  await button(page, 'Raise Rating').click();
  await expect(result(page, 'success')).toHaveText('44%');
  expect(await announced.jsonValue()).toEqual([expect.stringContaining('You need 43 or under: 44%')]);
});

test('reduced motion marks an anchor without animation, and forced colours keep a choice visible', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce', forcedColors: 'active' });
  await open(page, '/d20/casting/#miscast');
  await expect(page.locator('#miscast')).toHaveCSS('animation-name', 'none');
  await expect(page.locator('#miscast')).toHaveCSS('text-decoration-line', 'underline');
  await expect(page.locator('.segments label:has(:checked)').first()).toHaveCSS('border-top-width', '4px');
  await open(page, '/search/?game=d20');
  await expect(page.getByRole('radio', { name: 'd20' })).toHaveCSS('border-bottom-width', '3px');
  await expect(page.getByRole('radio', { name: 'All' })).toHaveCSS('border-bottom-width', '0px');
});

import { expect, test } from '@playwright/test';
import { button, clipboard, CLIPBOARD, open, PHONE } from './site.ts';

const MISCAST = '/d20/rules/miscast/';
test.use(CLIPBOARD);

test('a link to a rule previews it on hover and on focus, until Escape', async ({ page }) => {
  await open(page, MISCAST);
  await page.locator('.prose').getByRole('link', { name: 'fatigue' }).hover();
  await expect(page.getByRole('tooltip')).toContainText('Each fatigue result');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('tooltip')).toHaveCount(0);
  await page.mouse.move(0, 0);
  await page.locator('.prose a').first().focus();
  await expect(page.getByRole('tooltip')).toContainText('Critical failure');
});

test('a rule copies as a link and as Markdown', async ({ page, baseURL }) => {
  await open(page, '/d20/casting/');
  const sharing = page.getByRole('group', { name: 'Share Miscast' });
  await sharing.getByRole('button', { name: 'Copy link' }).click();
  await expect(page.locator('.toast')).toHaveText('Link copied');
  expect(await clipboard(page)).toBe(baseURL + MISCAST);
  await sharing.getByRole('button', { name: 'Copy as Markdown' }).click();
  await expect(page.locator('.toast')).toHaveText('Markdown copied');
  expect(await clipboard(page)).toMatch(/^#+ Miscast/);
  expect(await clipboard(page)).toContain(`(${baseURL}/d20/rules/fatigue/)`);
});

test('a refused clipboard gives the text to copy by hand', async ({ page, baseURL }) => {
  await page.addInitScript(() => {
    navigator.clipboard.writeText = () => Promise.reject(new Error('refused'));
    document.execCommand = () => false;
  });
  await open(page, MISCAST);
  await button(page, 'Copy link').click();
  await expect(page.getByRole('dialog').getByRole('textbox')).toHaveValue(baseURL + MISCAST);
  await expect(page.getByRole('dialog').getByRole('textbox')).toBeFocused();
  await button(page, 'Copy').click();
  await expect(page.getByRole('dialog')).toContainText('This browser will not copy for you.');
  await page.getByRole('dialog').getByRole('button', { name: 'Close' }).click();
  await expect(button(page, 'Copy link')).toBeFocused();
  await expect(page.locator('.toast')).toBeEmpty();
});

test('Markdown that cannot be fetched is not said to be copied', async ({ page }) => {
  await page.route('**/rules.json', (route) => route.abort());
  await open(page, MISCAST);
  await button(page, 'Copy as Markdown').click();
  await expect(page.locator('.toast')).toHaveText('Nothing was copied. Check your connection.');
});

test('the share sheet is offered only where there is one', async ({ page, baseURL }) => {
  await page.addInitScript(() => delete Navigator.prototype.share);
  await open(page, MISCAST);
  await expect(button(page, 'Share')).toBeHidden();
  await page.addInitScript(() => (navigator.share = async ({ url }) => void (document.title = url)));
  await open(page, MISCAST);
  await button(page, 'Share').click();
  await expect(page).toHaveTitle(baseURL + MISCAST);
});

test('the theme follows the system until it is switched, and the switch is remembered', async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await open(page, MISCAST);
  const paper = () => page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
  const night = await paper();
  await button(page, 'Dark theme').click();
  await open(page, '/');
  await expect(button(page, 'Dark theme')).toHaveAttribute('aria-pressed', 'false');
  expect(await paper()).not.toBe(night);
});

test('a word that games share has a meaning for each in the glossary', async ({ page }) => {
  await open(page, '/glossary/');
  const divination = page.locator('dl > div', {
    has: page.getByText('Divination', { exact: true }).and(page.locator('dt')),
  });
  await expect(divination.locator('dd .label')).toHaveText(['Night-Haunted', 'd20']);
});

test.describe('a ruling', () => {
  const ARGUMENT = /which prevails/;

  test.describe('without JavaScript', () => {
    test.use({ javaScriptEnabled: false });

    test('shows its verdict, and unfolds its argument and readings', async ({ page }) => {
      await page.goto(MISCAST);
      const ruling = page.locator('.ruling').last();
      const shown = { useInnerText: true };
      await expect(ruling).toContainText('whenever the total misses the DC', shown);
      await expect(ruling).not.toContainText(ARGUMENT, shown);
      await ruling.locator('summary').click();
      await expect(ruling).toContainText(ARGUMENT, shown);
      await expect(ruling.getByRole('listitem')).toHaveCount(3);
    });

    for (const address of [MISCAST, '/d20/book/']) {
      test(`prints its argument once on ${address}, folded or not`, async ({ page }) => {
        await page.goto(address);
        const printed = page.getByText(ARGUMENT).filter({ visible: true });
        await page.emulateMedia({ media: 'print' });
        await expect(printed).toHaveCount(1);
        await page.emulateMedia({ media: 'screen' });
        await page.locator('.ruling', { hasText: ARGUMENT }).locator('summary').click();
        await page.emulateMedia({ media: 'print' });
        await expect(printed).toHaveCount(1);
      });
    }
  });

  test('of one line stays one line tall, with a fold that a thumb can hit', async ({ page }) => {
    await open(page, '/d100/rules/opposed-rolls/');
    expect((await page.locator('.ruling').boundingBox()).height).toBeLessThan(32);
    expect((await page.locator('.ruling summary').boundingBox()).height).toBeGreaterThan(43.9);
  });

  test('is found by a word of its argument', async ({ page }) => {
    await open(page, '/search/?q=prevails');
    await expect(page.getByRole('option', { name: /Miscast/ })).toContainText('which prevails');
  });
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the home page opens on search and every game', async ({ page }) => {
    await open(page, '/');
    const links = page.locator('main .find, .shelf li a');
    await expect(links).toHaveCount(4);
    for (const link of await links.all()) await expect(link).toBeInViewport({ ratio: 1 });
  });

  test('one tap follows a link', async ({ page }) => {
    await open(page, MISCAST);
    await page.locator('.prose').getByRole('link', { name: 'fatigue' }).tap();
    await expect(page).toHaveURL('/d20/rules/fatigue/');
  });

  test('an anchor lands marked and in full view, though calculators above it change', async ({ page }) => {
    await page.addInitScript(() => localStorage.setItem('arithmancy:rulings:d20', 'miscast=always'));
    await open(page, '/d20/casting/#miscast');
    const heading = page.locator('#miscast');
    await expect(heading).toHaveCSS('animation-name', 'landed');
    const masthead = await page.locator('.masthead').boundingBox();
    await expect.poll(async () => (await heading.boundingBox()).y).toBeLessThan(150);
    expect((await heading.boundingBox()).y).toBeGreaterThanOrEqual(masthead.height);
  });

  test('the menu closes on a jump within the chapter', async ({ page }) => {
    await open(page, '/d20/casting/');
    await button(page, 'Contents').tap();
    await page.locator('#contents').getByRole('link', { name: 'Miscast' }).tap();
    await expect(page.locator('#contents')).toBeHidden();
    await expect(page.locator('#miscast')).toBeInViewport();
  });

  test.describe('without JavaScript', () => {
    test.use({ javaScriptEnabled: false });

    test('the menu and the pager lead through the book', async ({ page }) => {
      await page.goto('/d100/');
      await button(page, 'Contents').tap();
      await page.locator('#contents').getByRole('link', { name: 'Special rolls' }).tap();
      await page.locator('[rel=next]').tap();
      await expect(page.locator('h1')).toHaveText('Characters');
    });
  });
});

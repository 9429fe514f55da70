import { expect, test, type Locator, type Page } from '@playwright/test';
import { builtAddresses, button, open, PHONE } from './site.ts';

test.describe('a tap outside the phone menu', () => {
  test.use(PHONE);

  for (const javaScriptEnabled of [true, false]) {
    test.describe(javaScriptEnabled ? 'with scripts' : 'without scripts', () => {
      test.use({ javaScriptEnabled });

      test('closes it, and presses nothing beneath', async ({ page }) => {
        await page.goto('/');
        const game = await page.getByRole('link', { name: /Expeditions into/ }).boundingBox();
        const tapGame = (): Promise<void> => page.touchscreen.tap(game.x + game.width - 5, game.y + game.height / 2);
        await button(page, 'Contents').tap();
        await expect(page.locator('#contents')).toBeVisible();
        await tapGame();
        await expect(page.locator('#contents')).toBeHidden();
        // Long enough for a link that had been pressed to load.
        await page.waitForTimeout(500);
        await expect(page).toHaveURL('/');
        await tapGame();
        await expect(page).toHaveURL('/night-haunted/');
      });
    });
  }
});

test.describe('a table', () => {
  /** The sides at which the box looks different once its background is taken away. */
  async function shadedSides(page: Page, box: Locator): Promise<string[]> {
    await box.evaluate((element) => element.scrollIntoView({ block: 'center' }));
    const { x, y, width, height } = await box.boundingBox();
    const strip = (left: number): Promise<Buffer> =>
      page.screenshot({ clip: { x: left, y: y - 1, width: 8, height: height + 2 } });
    const strips = async (): Promise<Buffer[]> => [await strip(x), await strip(x + width - 8)];
    const shown = await strips();
    await box.evaluate((element) => (element.style.background = 'none'));
    const bare = await strips();
    await box.evaluate((element) => (element.style.background = ''));
    return ['left', 'right'].filter((_, side) => !shown[side].equals(bare[side]));
  }

  for (const colorScheme of ['light', 'dark'] as const) {
    for (const ground of ['paper', 'a calculator’s card']) {
      test(`on ${ground} is shaded where there is more to see, in the ${colorScheme} theme`, async ({ page }) => {
        await page.emulateMedia({ colorScheme });
        await open(page, '/d100/rules/difficulty/');
        const box = page.getByRole('group', { name: 'Chance of success, by difficulty' });
        if (ground !== 'paper') {
          await box.evaluate((element) => {
            element.style.margin = '20px';
            document.querySelector('.calculator').append(element);
          });
        }
        expect(await shadedSides(page, box)).toEqual([]);
        await box.locator('table').evaluate((table) => (table.style.width = '2000px'));
        expect(await shadedSides(page, box)).toEqual(['right']);
        await box.evaluate((element) => (element.scrollLeft = 200));
        expect(await shadedSides(page, box)).toEqual(['left', 'right']);
        await box.evaluate((element) => (element.scrollLeft = 2000));
        expect(await shadedSides(page, box)).toEqual(['left']);
      });
    }
  }
});

test.describe('with a 32 px font', () => {
  const READING_PAGES = [...builtAddresses().filter((path) => !/\/calculators\/.|\/screen\//.test(path)), '/404.html'];

  /** Text that runs off the screen, or out of a box that holds it. A table may scroll within its own box. */
  function spilledText(root: Element): string[] {
    const spilled: string[] = [];
    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const range = document.createRange();
    while (texts.nextNode()) {
      const { parentElement: parent, textContent } = texts.currentNode;
      if (!textContent.trim() || !parent.checkVisibility() || parent.closest('.scroll, .unseen, .skip')) continue;
      if (getComputedStyle(parent).clipPath !== 'none') continue;
      range.selectNode(texts.currentNode);
      const text = range.getBoundingClientRect();
      for (let holder = parent; holder; holder = holder.parentElement) {
        const { display, overflowY, position } = getComputedStyle(holder);
        if (display === 'inline' || display === 'contents') continue;
        const box = holder.getBoundingClientRect();
        const cutShort = overflowY === 'hidden' && text.bottom > box.bottom + 1;
        if (cutShort || text.left < box.left - 9 || text.right > Math.min(box.right + 9, innerWidth))
          spilled.push(textContent.trim().slice(0, 40));
        if (position === 'fixed' || position === 'absolute') break;
      }
    }
    return [...new Set(spilled)];
  }

  async function expectToFit(page: Page, selector: string): Promise<void> {
    const where = `${selector} on ${page.url()}`;
    const root = page.locator(selector);
    expect.soft(await root.evaluate(spilledText), where).toEqual([]);
    expect.soft(await root.evaluate((box) => box.scrollWidth - box.clientWidth), where).toBeLessThanOrEqual(0);
  }

  // The setting moves media queries too; a reader's own style sheet does not.
  for (const source of ['the browser’s setting', 'a style sheet']) {
    for (const width of [390, 320]) {
      test.describe(`from ${source}, at ${width} px`, () => {
        test.use({ viewport: { width, height: 760 } });
        const forced = source === 'a style sheet';

        test.beforeEach(async ({ page, context }) => {
          if (!forced)
            await (await context.newCDPSession(page)).send('Page.setFontSizes', { fontSizes: { standard: 32 } });
        });

        async function visit(page: Page, address: string): Promise<void> {
          await page.goto(address);
          if (forced) await page.evaluate(() => (document.documentElement.style.fontSize = '32px'));
          await expect(page.locator('html')).toHaveCSS('font-size', '32px');
          await page.evaluate(() => {
            for (const form of document.querySelectorAll<HTMLElement>('.tool, .table-rulings')) form.hidden = true;
            for (const fold of document.querySelectorAll('details')) fold.open = true;
          });
        }

        test('no page’s text is clipped or slides sideways', async ({ page }) => {
          test.slow();
          for (const address of READING_PAGES) {
            await visit(page, address);
            await expectToFit(page, 'html');
          }
        });

        test('the menu fits', async ({ page }) => {
          for (const address of ['/', '/night-haunted/unforgivables/', '/d20/calculators/']) {
            await visit(page, address);
            await button(page, 'Contents').click();
            await expectToFit(page, '#contents');
          }
        });

        test('search results fit, on their page and in the dialog', async ({ page }) => {
          for (const query of ['divination', 'quidditch', 'd20+7 dc 15']) {
            await visit(page, `/search/?q=${encodeURIComponent(query)}`);
            await expect(page.getByRole('option').first()).toBeVisible();
            await expectToFit(page, 'html');
            await visit(page, '/credits/');
            await page.locator('.masthead .find').click();
            await page.getByRole('combobox').fill(query);
            await expect(page.getByRole('option').first()).toBeVisible();
            await expectToFit(page, 'dialog.search');
          }
        });
      });
    }
  }
});

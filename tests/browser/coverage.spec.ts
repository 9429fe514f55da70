import { expect, test } from '@playwright/test';
import { open, PHONE, result, untilLive } from './site.ts';

const GAMES = ['d100', 'night-haunted', 'd20'];
const D100_BOOK = /scribd\.com\/document\/144365476/;

test.describe('on a phone', () => {
  test.use({ ...PHONE, viewport: { width: 390, height: 760 } });

  test('the first screen says how much we have of each game, and so does the game’s page', async ({ page }) => {
    for (const game of GAMES) {
      await open(page, '/');
      const sentence = page.locator(`.shelf [data-game="${game}"] .have`);
      for (const part of [page.locator('h1'), page.locator('.hero .find'), sentence])
        await expect(part).toBeInViewport({ ratio: 1 });
      const text = await sentence.innerText();
      expect(text).toMatch(/^We have /);
      await sentence.click();
      await expect(page.locator('.coverage')).toContainText(text);
    }
  });

  test('the comparison opens with the whole grid, and each row leads to what to bring', async ({ page }) => {
    await open(page, '/compare/');
    const grid = page.getByRole('table');
    await expect(grid).toBeInViewport({ ratio: 1 });
    await expect(grid.getByRole('rowheader')).toHaveText(['Characters', 'Skills', 'Magic', 'Combat', 'Advancement']);
    await expect(grid.getByRole('row', { name: 'Magic' }).getByRole('cell')).toHaveText(['None', 'Some', 'Most']);
    await grid.getByRole('link', { name: 'Magic' }).click();
    const cell = page.locator('.part:has(#magic) [data-game="d20"]');
    await expect(cell).toBeInViewport();
    await expect(cell).toContainText(/Has\s*Casting.*Lacks\s*Every spell.*Bring\s*Spells of your own/s);
    await expect(page.locator('.suits a')).toHaveCount(GAMES.length);
  });
});

test('a gap in our copy links to the original’s page, and one in the original links nowhere', async ({ page }) => {
  await open(page, '/d100/rules/character-creation/');
  const cutOff = page.getByRole('note').filter({ hasText: 'Background Events chart' });
  await expect(cutOff).toContainText('Gap in our copy');
  await expect(cutOff).not.toContainText('Stops play');
  await expect(cutOff.getByRole('link', { name: 'page 4' })).toHaveAttribute('href', D100_BOOK);
  await expect(cutOff).toHaveCSS('border-top-style', 'solid');
  await expect(page.getByRole('note').first()).toContainText('Stops play');

  await open(page, '/d100/rules/difficulty/');
  const silent = page.locator('.gap');
  await expect(silent).toContainText('Gap in the original');
  await expect(silent.getByRole('link')).toHaveCount(0);
  await expect(silent).toHaveCSS('border-top-style', 'dashed');
});

test('the list of what is missing gives the book’s pages', async ({ page }) => {
  await open(page, '/d100/rulings/#missing');
  await expect(page.locator('.cut-off li', { hasText: 'Fate Points' })).toContainText('page 19');
  await expect(page.locator('.silent li', { hasText: 'NPC index' })).toContainText('in progress');
});

for (const game of GAMES) {
  test(`${game}’s first evening lists the gaps that lead its rulings page`, async ({ page }) => {
    await open(page, `/${game}/rulings/`);
    await expect(page.locator('main h2').first()).toHaveText('Where play stops');
    const stops = await page.locator('.stop-list li').allTextContents();
    await expect(page.locator('.cut-off', { hasText: /(text|book|author) (does not|never) say/ })).toHaveCount(0);

    await page.getByRole('navigation', { name: 'Contents' }).getByRole('link', { name: 'First evening' }).click();
    await expect(page.locator('.reading a').first()).toHaveAttribute('href', new RegExp(`^/${game}/rules/`));
    await expect(page.locator('.stop-list li')).toHaveText(stops);
    await expect(page.locator('.scene')).toContainText('Our example');
  });
}

test('a first evening’s scene opens the calculator on the roll that it tells', async ({ page }) => {
  await open(page, '/d100/');
  await page.getByRole('link', { name: 'Start with a first evening' }).click();
  // 42 + 20 is 62, which 63 rolls in a hundred meet, and 28 is three full tens under it.
  await expect(page.locator('.scene')).toContainText(/to\s63%\. She rolls 28, for\s3 degrees of success/);
  await page.getByRole('link', { name: 'two helpers' }).click();
  await untilLive(page);
  await expect(result(page, 'success').first()).toHaveAttribute('value', '63/100');
});

test('search finds a first evening by name and by its text, and says where a missing rule is', async ({ page }) => {
  const first = page.locator('[data-search-result], [data-search-missing]').first();
  await page.goto('/search/?q=where+do+I+start');
  await expect(first).toHaveAttribute('href', /\/first-evening\/$/);
  await page.goto('/search/?q=bedclothes');
  await expect(first).toHaveAttribute('href', '/d100/first-evening/');
  await page.goto('/search/?q=quidditch');
  await expect(first).toContainText('Look at page 23 of the original');
});

test('the glossary gives DC, and Target and Skill in each game’s sense', async ({ page }) => {
  await open(page, '/glossary/');
  const meanings = (term: RegExp) =>
    page.locator('dl > div', { has: page.locator('dt', { hasText: term }) }).locator('dd');
  await expect(meanings(/^DC$/)).toContainText(['Difficulty Class']);
  for (const term of [/^Target$/, /^Skills?$/]) await expect(meanings(term)).toHaveCount(GAMES.length);
});

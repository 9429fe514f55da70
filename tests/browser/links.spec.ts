import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { expect, test } from '@playwright/test';
import sirv from 'sirv';
import { button, clipboard, CLIPBOARD, field, open, PHONE, reload, result, untilLive } from './site.ts';
import { listen, stop } from '../listen.ts';

const CARD = '/d20/calculators/spell-card/';
const CHINESE = '魔'.repeat(910);

test.use(CLIPBOARD);

test.describe('a link from a sentence', () => {
  for (const address of ['/d20/calculators/spell/?wand=borrowed.', '/D20/Calculators/Spell/?wand=borrowed']) {
    test(`${address} opens at 45%`, async ({ page }) => {
      await page.goto(address);
      await expect(result(page, 'success').first()).toHaveText('45%');
    });
  }

  test('a roll keeps its brackets and its !', async ({ page }) => {
    await open(page, '/dice/?roll=2*(d6!)');
    await expect(field(page, 'roll')).toHaveValue('2*(d6!)');
  });

  test('a mended address keeps its anchor, and Back skips the damaged one', async ({ page }) => {
    await open(page, '/credits/');
    await page.goto('/D20/Casting/#Miscast”.', { waitUntil: 'commit' });
    await expect(page).toHaveURL('/d20/casting/#miscast');
    await expect(page.locator('#miscast:target')).toBeInViewport();
    await page.goBack();
    await expect(page).toHaveURL('/credits/');
  });

  test('a letter of the glossary is found in either case', async ({ page }) => {
    for (const anchor of ['#S.', '#s']) {
      await page.goto(`/glossary/${anchor}`, { waitUntil: 'commit' });
      await expect(page).toHaveURL('/glossary/#S');
    }
  });

  test('a misspelt address suggests its page with its values', async ({ page }) => {
    await page.goto('/d20/calculators/spel/?wand=borrowed');
    await page.locator('a[data-search-result][href*="/d20/calculators/spell/"]').click();
    await expect(result(page, 'success').first()).toHaveText('45%');
  });

  test.describe('on a phone', () => {
    test.use(PHONE);
    test('the GM screen opens at its pane', async ({ page }) => {
      await open(page, '/d20/screen/#rules).');
      await expect(page.locator('#rules')).toBeVisible();
      await expect(page.locator('#play')).toBeHidden();
    });
  });
});

test.describe('a long link', () => {
  test('is short to its host, and opens in the same tab, after an anchor and on Back', async ({ page }) => {
    await open(page, CARD);
    await field(page, 'description').fill(`${CHINESE}a`);
    await button(page, 'Copy link').click();
    await expect.poll(() => clipboard(page)).toMatch(/^[^#]{1,100}#\?description=/);
    const first = await clipboard(page);
    await expect(page).toHaveURL(first);
    await field(page, 'description').fill(`${CHINESE}b`);
    await expect(page).toHaveURL(/b$/);

    await open(page, first);
    await expect(field(page, 'description')).toHaveValue(`${CHINESE}a`);
    await page.locator('.skip').press('Enter');
    await reload(page);
    await expect(field(page, 'description')).toHaveValue(`${CHINESE}a`);
    await page.goBack();
    await page.goBack();
    await untilLive(page);
    await expect(field(page, 'description')).toHaveValue(`${CHINESE}b`);

    await field(page, 'description').fill('Short');
    await expect(page).toHaveURL(`${CARD}?description=Short`);
  });

  test('still opens from its query', async ({ page }) => {
    await open(page, `${CARD}?description=${CHINESE}`);
    await expect(field(page, 'description')).toHaveValue(CHINESE);
  });

  test('with text far over its limit keeps the other fields', async ({ page, context }) => {
    await open(page, `${CARD}?name=Lumos`);
    await field(page, 'description').fill(CHINESE.repeat(5));
    await expect(page).toHaveURL(/description=/);
    await reload(page);
    const other = await context.newPage();
    await open(other, page.url());
    for (const tab of [page, other]) {
      await expect(field(tab, 'name')).toHaveValue('Lumos');
      await expect(field(tab, 'description')).toHaveAttribute('aria-invalid', 'true');
    }
  });
});

test('a rule copies for Discord with its table as a list', async ({ page, baseURL }) => {
  await open(page, '/d100/rules/difficulty/');
  await button(page, 'Copy for Discord').click();
  await expect(page.locator('.toast')).toHaveText('Copied for Discord');
  await expect.poll(() => clipboard(page)).toContain('\n- **+60 (Very Easy)**: 86% · 99% · 99%\n');
  expect(await clipboard(page)).toContain(`<${baseURL}/d100/rules/difficulty/>`);
});

test('a download saved from a plain host leads back to that host', async ({ page }) => {
  const server = createServer(sirv('dist', { dev: true }));
  const origin = await listen(server);
  await open(page, `${origin}/d20/`);
  for (const name of ['Markdown', 'JSON']) {
    const [download] = await Promise.all([page.waitForEvent('download'), page.getByRole('link', { name }).click()]);
    expect(download.suggestedFilename()).toMatch(/^d20-rules\.(md|json)$/);
    expect(readFileSync(await download.path(), 'utf8')).toContain(`<${origin}/d20/rules/miscast/>`);
  }
  stop(server);
});

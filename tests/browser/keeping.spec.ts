import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import {
  answer,
  boxes,
  field,
  lastRoll,
  logOf,
  open,
  option,
  press,
  reload,
  result,
  standing,
  threw,
  untilLive,
} from './site.ts';
import { cards, chooseFile, named } from './party.ts';

const SPELL = '/d20/calculators/spell/';

for (const address of ['/d100/rules/degrees-of-success/', '/d100/core-mechanic/', '/', '/d100/screen/']) {
  test(`the calculator in ${address} keeps its values, and its heading’s link carries them`, async ({ page }) => {
    const tool = page.locator('.tool', { has: page.locator('[data-calculator="d100/check"]') });
    await open(page, address);
    await tool.locator('[name=rating]').fill('61');
    await threw(tool, 7);
    await reload(page);
    await tool.locator('a.label').click();
    await expect(page).toHaveURL('/d100/calculators/check/?rating=61');
    await page.goBack();
    await expect(tool.locator('[name=rating]')).toHaveValue('61');
    await expect(lastRoll(tool)).toHaveAttribute('data-roll', 'success-5');
  });
}

test('the last keystroke before a reload is kept, with no word of leaving and no time for the address', async ({
  page,
}) => {
  await page.addInitScript(() => {
    const listen = window.addEventListener;
    window.addEventListener = (type, ...rest) => type !== 'beforeunload' && listen(type, ...rest);
  });
  await open(page, `${SPELL}?dc=20`);
  await Promise.all([
    page.waitForEvent('load'),
    field(page, 'dc').evaluate((box) => {
      box.value = '23';
      box.dispatchEvent(new Event('input', { bubbles: true }));
      location.reload();
    }),
  ]);
  await expect(field(page, 'dc')).toHaveValue('23');
  await expect(page).toHaveURL(`${SPELL}?dc=23`);
});

test('a link opened afresh shows the link alone, and Back finds the earlier visit whole', async ({ page }) => {
  await open(page, `${SPELL}?dc=20`);
  await threw(page, 3);
  await field(page, 'modifier').fill('');
  await open(page, `${SPELL}?dc=10`);
  await expect(field(page, 'modifier')).toHaveValue('7');
  await expect(lastRoll(page)).toHaveCount(0);
  await page.goBack();
  await expect(field(page, 'modifier')).toHaveValue('');
  await expect(lastRoll(page)).toHaveAttribute('data-roll', 'miscast');
});

test('a jump to an anchor, and Back from it, lose nothing', async ({ page }) => {
  await open(page, SPELL);
  await threw(page, 3);
  await page.evaluate(() => (location.hash = 'main-text'));
  await field(page, 'dc').fill('20');
  await reload(page);
  await expect(lastRoll(page)).toHaveCount(1);
  await page.goBack();
  await expect(page).toHaveURL(`${SPELL}?dc=20`);
  await expect(field(page, 'dc')).toHaveValue('20');
});

test('the log holds the rolls of every tab, and drops the oldest past its limit', async ({ page, context }) => {
  const logged = () =>
    page.evaluate(() =>
      Object.keys(localStorage)
        .filter((key) => key.includes(':roll:'))
        .sort(),
    );
  await open(page, '/d100/screen/');
  await threw(page, 1);
  const [oldest] = await logged();
  await page.evaluate((key) => {
    for (let copy = 1; copy < 1999; copy++) localStorage.setItem(`${key}${copy}`, localStorage.getItem(key));
  }, oldest);
  const other = await context.newPage();
  await open(other, '/d100/calculators/dice/');
  await threw(other, 2);
  await expect(page.locator('.roll-log li').first()).toContainText('d100: 2');
  expect(await logged()).toContain(oldest);
  await threw(page, 3);
  await expect(page.locator('.roll-log li').nth(1)).toContainText('d100: 2');
  expect(await logged()).toHaveLength(2000);
  expect(await logged()).not.toContain(oldest);
  await press(page, 'Show older (1980)');
  await expect(page.locator('.roll-log li')).toHaveCount(100);
});

/** Puts a frozen copy of what a release stored into the browser. */
async function restore(page, version: number) {
  const fixture = JSON.parse(readFileSync(`tests/browser/fixtures/stored-v${version}.json`, 'utf8'));
  await page.goto('/credits/');
  await page.evaluate((areas) => {
    for (const area of ['localStorage', 'sessionStorage']) Object.assign(window[area], areas[area]);
  }, fixture);
  return fixture;
}

test('all that format version 1 stored opens whole', async ({ page }) => {
  const { links } = await restore(page, 1);
  await open(page, '/d20/rulings/');
  await expect(option(page, 'natural-20', 'replace')).toBeChecked();
  await expect(option(page, 'tiring', 'critical-too')).toBeChecked();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');

  await open(page, '/d20/screen/');
  await threw(page, 9);
  const lines = [/d20: 9/, 'Miscast. 3 + 7 = 10, against DC 15.', 'Success. 12 + 7 = 19, against DC 15.'];
  await expect(page.locator('.roll-log li')).toHaveText(lines);
  await press(page, 'Clear');
  await press(page, 'Undo clearing');
  await expect(page.locator('.roll-log li')).toHaveText(lines);
  await reload(page);
  await expect(await logOf(page, 'd20')).toHaveText(lines);

  for (const [link, key, value] of links) {
    await open(page, link);
    await expect(result(page, key)).toHaveAttribute('value', value);
  }
});

test('all that format version 2 stored opens whole', async ({ page }) => {
  await restore(page, 2);
  await open(page, '/d20/screen/');
  await expect(page.locator('.roll-log li')).toHaveText([
    /Fatigue tracker · d20 \+ 7 against DC 15 · d20: 3 · Miscast/,
  ]);
  await page.goto('/d20/rules/fatigue/');
  await untilLive(page);
  await expect(standing(page)).toContainText('Winded (−1) after 1 cast');
  await expect(boxes(page)).toHaveValue('1');
  await press(page, 'Undo');
  await expect(answer(page)).toContainText('Still fresh after 12 casts');
});

test('all that format version 3 stored opens whole, as do its backup and its link', async ({ page }) => {
  const { link, backup } = await restore(page, 3);
  for (const [game, name, state] of [
    ['d100', 'Imogen', 'Mend a broom: 3 of 5, 4 rolls left'],
    ['night-haunted', 'Corm', 'Left arm severe · Strength 9/9'],
    ['d20', 'Odile', 'Winded −1'],
  ]) {
    await open(page, `/${game}/screen/`);
    await expect(named(page, name)).toContainText(state);
    await expect(named(page, name)).toHaveAttribute('aria-pressed', 'true');
    await expect(page.locator('.roll-log li')).toContainText([name]);
  }
  await expect(answer(page)).toContainText('d20 + 8 against DC 18');
  await press(page, 'Undo');
  await expect(named(page, 'Odile')).toContainText('No fatigue');

  await page.evaluate(() => localStorage.clear());
  await open(page, link);
  await expect(page.locator('.importing li')).toHaveText(['Adds 4 characters: Odile, Bram, Suki, Fenn.']);
  await chooseFile(page, backup);
  await press(page, 'Make these changes');
  await expect(cards(page)).toHaveText(['Odile', 'Bram', 'Suki', 'Fenn', 'Tickle']);
  await expect((await logOf(page, 'd20')).first()).toContainText('Odile (Tickle)');
});

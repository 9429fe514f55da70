import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { button, clipboard, CLIPBOARD, field, lastRoll, open, option, result, threw, unfold } from './site.ts';

const SPELL = '/d20/calculators/spell/';
test.use(CLIPBOARD);

test('the answer comes first, with itemised modifiers, and fractions a tap away', async ({ page }) => {
  await open(page, `${SPELL}?wand=borrowed`);
  await expect(page.locator('.answer')).toContainText('You need 12 or more: 45%');
  await expect(page.locator('.terms')).toHaveText('+7 skill −4 borrowed wand = +3');
  await expect(page.locator('.faces i')).toHaveCount(20);
  await page.getByText('Every outcome').click();
  await button(page, 'Exact fractions').click();
  await expect(page.getByRole('row', { name: /Miscast/ })).toContainText('3/20');
});

test('a typed roll of 4 against 42 is three degrees, and a roll that no die gives is named', async ({ page }) => {
  await open(page, '/d100/calculators/check/');
  await threw(page, 4);
  await expect(page.locator('.rolled')).toContainText('3 degrees of success');
  await expect(page.locator('.rolled a')).toHaveAttribute('href', '/d100/rules/degrees-of-success/');
  await page.getByLabel('Or type your d100').fill('100');
  await expect(page.locator('.roller .problem')).toContainText('0 to 99');
  await page.keyboard.press('Enter');
  await expect(lastRoll(page)).toHaveAttribute('data-roll', 'success-3');
});

test('a ruling that matters shows its other reading, and can be switched there', async ({ page }) => {
  await open(page, `${SPELL}?modifier=3&dc=23`);
  await expect(option(page, 'natural-20', 'replace')).toBeHidden();
  await page.getByText('Ruling in play: Re-rolling a natural 20').click();
  await expect(page.locator('label', { hasText: 'The new total stands' })).toContainText('3%');
  await option(page, 'natural-20', 'replace').check();
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByText('Re-rolling a natural 20 (The new total stands)')).toBeVisible();
  await expect(result(page, 'success')).toHaveAttribute('value', '11/400');
});

test('editing changes the address without adding history, and survives a reload', async ({ page }) => {
  await open(page, SPELL);
  const entries = await page.evaluate(() => history.length);
  await field(page, 'dc').fill('20');
  await option(page, 'wand', 'borrowed').check();
  await expect(page).toHaveURL(`${SPELL}?dc=20&wand=borrowed`);
  expect(await page.evaluate(() => history.length)).toBe(entries);
  await page.reload();
  await expect(result(page, 'success')).toHaveText('20%');
});

test('an embedded calculator leaves the address alone, and links to its own page', async ({ page, baseURL }) => {
  await open(page, '/d20/casting/?dc=3');
  const spell = page.locator('[data-calculator="d20/spell"]');
  await expect(spell.locator('[name=dc]')).toHaveValue('15');
  await spell.locator('[name=dc]').fill('20');
  await spell.getByText('Open out').click();
  await spell.getByRole('button', { name: 'Copy link' }).click();
  expect(await clipboard(page)).toBe(`${baseURL}${SPELL}?dc=20`);
  await expect(page).toHaveURL('/d20/casting/?dc=3');
});

test('a link never shows the defaults’ numbers while it loads', async ({ page }) => {
  await page.route('**/*.js', () => {});
  await page.goto(`${SPELL}?wand=borrowed`, { waitUntil: 'commit' });
  await expect(page.getByText('Loading your values')).toBeVisible();
  await expect(result(page, 'success')).toBeHidden();
});

test('values as people type them mean the same as clean ones', async ({ page }) => {
  await open(page, `${SPELL}?Modifier=+7&DC=015&wand=%20Borrowed&fbclid=x`);
  await expect(result(page, 'success')).toHaveText('45%');
  await field(page, 'modifier').fill(' −4 ');
  await expect(page.locator('.terms')).toContainText('= −8');
});

for (const [query, name, message] of [
  ['dc=999', 'dc', 'DC takes a whole number from 0 to 60'],
  ['dc=15.5', 'dc', 'not “15.5”'],
  ['wand=elder', 'wand', 'Wand takes own, borrowed or none'],
  ['silent=maybe', 'silent', 'takes 0 or 1'],
  ['wandless=some', 'wandless', 'takes all or except-partial'],
]) {
  test(`?${query} is named, and no result is shown`, async ({ page }) => {
    await open(page, `${SPELL}?modifier=9&${query}`);
    await expect(field(page, name).first()).toHaveAttribute('aria-invalid', 'true');
    await expect(page.locator('.field .problem')).toBeVisible();
    await expect(page.locator('.answer')).toContainText(message);
    await expect(field(page, 'modifier')).toHaveValue('9');
    await expect(page.locator('[data-result]')).toHaveCount(0);
  });
}

test('a bad value in a field that is not in use is still shown', async ({ page }) => {
  await open(page, '/night-haunted/calculators/divination/?character-rank=9');
  await expect(field(page, 'character-rank')).toBeVisible();
});

test('a lone minus is no error until focus leaves it', async ({ page }) => {
  await open(page, SPELL);
  await field(page, 'modifier').fill('-');
  await expect(page.locator('.answer')).toContainText('Waiting');
  await expect(page.locator('[aria-invalid]')).toHaveCount(0);
  await page.keyboard.press('Tab');
  await expect(field(page, 'modifier')).toHaveAttribute('aria-invalid', 'true');
});

test('a pinned set-up is compared, and travels in the link', async ({ page }) => {
  await open(page, SPELL);
  await button(page, 'Pin this').click();
  await option(page, 'wand', 'borrowed').check();
  await expect(page).toHaveURL(/wand=borrowed&pin=/);
  await page.reload();
  await expect(page.getByRole('table', { name: 'Side by side' }).getByRole('row', { name: /^Success/ })).toHaveText(
    'Success65%45%',
  );
  const difference = '20 points below the pinned 65%';
  await button(page, 'Copy for chat').click();
  expect(await clipboard(page)).toContain(difference);
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('.answer').getByText(difference)).toBeVisible();
});

test('the odds curve has a table of its values', async ({ page }) => {
  await open(page, '/night-haunted/calculators/divination/');
  await page.getByText('More tables and charts').click();
  await page.getByText('This chart as a table').click();
  // 2d6 + 3 reaches 12 on a 9 or more: 10 falls in 36.
  await expect(page.getByRole('table', { name: 'Success as Target varies' }).getByRole('row').last()).toHaveText(
    '1228%',
  );
});

test('names stay text in the page, a line for chat and a CSV', async ({ page }) => {
  const names = ['=1+1', '@everyone', '<b>'];
  await open(
    page,
    `/d100/calculators/party/?${names.map((name) => `name=${encodeURIComponent(name)}&score=40`).join('&')}`,
  );
  await unfold(page);
  await expect(page.getByRole('columnheader', { name: '<b>' })).toBeVisible();
  await button(page, 'Copy for chat').click();
  expect(await clipboard(page)).toMatch(/^d100: Party planner .*41%.* http\S+$/);
  await threw(page, 1, 2, 3);
  await button(page, 'Copy result').click();
  expect(await clipboard(page)).toContain('everyone');
  expect(await clipboard(page)).not.toMatch(/@everyone|<b>/);
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download CSV: Every member' }).click();
  expect(readFileSync(await (await download).path(), 'utf8')).toContain(`"'=1+1","'@everyone",<b>`);
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('a calculator shows its default result and common values', async ({ page }) => {
    await page.goto(SPELL);
    await expect(result(page, 'success')).toHaveText('65%');
    await expect(page.locator('.notice')).toBeVisible();
    await expect(page.getByRole('table', { name: 'Chance of success, by DC' })).toBeVisible();
    await expect(field(page, 'dc')).toBeDisabled();
  });
});

test('a form with a bad value cannot be copied as a good link', async ({ page }) => {
  await open(page, SPELL);
  await field(page, 'dc').fill('');
  await expect(button(page, 'Copy link')).toBeDisabled();
});

test('where the re-roll replaces a natural 20, the answer says that it can miss', async ({ page }) => {
  await open(page, `${SPELL}?modifier=0&dc=18&natural-20=replace`);
  await expect(page.locator('.answer')).toContainText('You need 18–19, or 20 then 8+: 13%');
});

test('a roll is shared as one line, with its dice, what follows and any warning', async ({ page, baseURL }) => {
  await open(page, '/night-haunted/calculators/unforgivable/?hogwarts=1');
  await threw(page, 9);
  await button(page, 'Copy result').click();
  const line = await clipboard(page);
  expect(line).toMatch(
    /^Night-Haunted: Unforgivable Curses · Crucio .* · 2d6: 9 · Success\. 9 \+ 1 = 10.*Gain 1 Shadow.*Presence roll/,
  );
  expect(line.split(' ').at(-1)).toBe(`${baseURL}/night-haunted/calculators/unforgivable/?shadow=1&hogwarts=1`);
});

test('faces, bars and tables after a run of edits match those of a fresh link', async ({ page }) => {
  for (const [address, label] of [
    ['/d100/calculators/check/', 'Difficulty'],
    ['/night-haunted/calculators/divination/', 'Target'],
    ['/d20/calculators/duel/', 'First’s DC'],
    ['/d20/calculators/party/', 'Critical Modifier'],
  ]) {
    const drawn = () =>
      page.$$eval('.results :is(i, th, td, dd)', (all) =>
        all.map((each) => [each.className, each.textContent, each.ariaCurrent]),
      );
    await open(page, address);
    await unfold(page);
    await button(page, `Raise ${label}`).click({ clickCount: 2 });
    await expect(page).toHaveURL(/=(10|11|17|2)$/);
    const edited = await drawn();
    await open(page, page.url());
    await unfold(page);
    expect(edited).toEqual(await drawn());
  }
});

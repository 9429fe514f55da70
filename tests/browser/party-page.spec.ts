import { expect, test } from '@playwright/test';
import { card, cards, choose, chooseFile, downloaded, named, withSamples } from './party.ts';
import { button, clipboard, CLIPBOARD, field, open, press, reload, threw } from './site.ts';

test.use(CLIPBOARD);

const stored = (page) => page.evaluate(() => ({ ...localStorage }));

test('a character is added by hand, given Skills, copied, removed, and brought back after a reload', async ({
  page,
}) => {
  await withSamples(page, 'd100');
  await press(page, 'Add a character');
  await page.keyboard.type('Ada');
  await press(card(page, 'Ada'), 'Add Search');
  await card(page, 'Ada').locator('[name=rating]').fill('61');
  await press(card(page, 'Ada'), 'Duplicate');
  await expect(card(page, 'Ada 2')).toContainText('Search 61');
  await press(card(page, 'Ada'), 'Remove');
  await press(page, 'Remove samples');
  await expect(cards(page)).toHaveText(['Ada 2']);
  await reload(page);
  await press(page, 'Undo');
  await press(page, 'Undo');
  await expect(cards(page)).toHaveText(['Imogen', 'Tobias', 'Maeve', 'Rafi', 'Ada', 'Ada 2']);
  await expect(card(page, 'Ada')).toContainText('Search 61');
});

test('Undo takes back a typo before anything older, and can itself be taken back', async ({ page }) => {
  await withSamples(page, 'd20');
  await card(page, 'Bram').locator('summary').click();
  await field(page, 'name').pressSequentially('xx');
  await press(page, 'Undo');
  await expect(field(page, 'name')).toHaveValue('Bram');
  await press(page, 'Undo');
  await expect(cards(page)).toHaveCount(0);
  await reload(page);
  await press(page, 'Redo');
  await expect(cards(page)).toHaveText(['Odile', 'Bram', 'Suki', 'Fenn']);
});

test('a thirteenth character is refused, and nothing is lost', async ({ page }) => {
  await withSamples(page, 'd20');
  for (let added = 0; added < 9; added++) await press(page, 'Add a character');
  await expect(page.locator('.last-step')).toContainText('There is room for 12 characters');
  await expect(cards(page)).toHaveCount(12);
});

test('each builder adds what it made, once', async ({ page }) => {
  for (const [link, mark, name] of [
    ['/d100/calculators/character/?name=Ada&body=20', 'character', 'Ada'],
    ['/night-haunted/calculators/character/?name=Bo&clan=haggride', 'character', 'Bo'],
    ['/d20/calculators/spell-card/?name=Tickle&skill=Charms&dc=18', 'spell', 'Tickle'],
  ]) {
    await open(page, link);
    await page.locator(`button[data-save-${mark}]`).press('Enter');
    await expect(page.locator('.saving')).toContainText(`Saved ${name}.`);
    await page.locator(`button[data-save-${mark}]`).press('Enter');
    await page.getByRole('link', { name: `${name} is saved already.` }).click();
    await expect(cards(page)).toHaveText([name]);
  }
  await expect(card(page, 'Tickle')).toContainText('Charms · DC 18');
});

test('two tabs edit one character, and both edits stand', async ({ page, context }) => {
  await withSamples(page, 'd20');
  const other = await context.newPage();
  await open(other, '/d20/party/');
  for (const tab of [page, other]) await card(tab, 'Bram').locator('summary').click();
  await field(page, 'charms').fill('11');
  await expect(field(other, 'charms')).toHaveValue('11');
  await field(other, 'healing').fill('12');
  await expect(field(page, 'healing')).toHaveValue('12');
  await expect(field(page, 'charms')).toHaveValue('11');
});

test('a link shows what it would change, keeps names as text, and can be undone', async ({ page, browser }) => {
  const name = '<img src=x> @everyone';
  await withSamples(page, 'd20');
  await card(page, 'Bram').locator('summary').click();
  await field(page, 'name').fill(name);
  await expect(button(page, 'Copy link')).toBeEnabled();
  await press(page, 'Copy link');
  const link = await clipboard(page);
  expect(link).toMatch(/\/d20\/party\/#party=[\w+/]+$/);

  const friend = await (await browser.newContext()).newPage();
  await open(friend, link);
  await expect(friend.locator('.importing li')).toHaveText([`Adds 1 character: ${name}.`]);
  expect(await stored(friend)).toEqual({});
  await press(friend, 'Make these changes');
  await expect(cards(friend)).toHaveText([name]);
  await expect(friend).toHaveURL('/d20/party/');
  await expect(friend.locator('main img')).toHaveCount(0);

  await field(page, 'charms').fill('11');
  await friend.goto(link);
  await expect(friend.locator('.importing')).toContainText('You have all that is in this link');
  await page.goto(link);
  await expect(page.locator('.importing li')).toHaveText([`Replaces ${name}: Charms from +11 to +4.`]);
  await press(page, 'Make these changes');
  await expect(field(page, 'charms')).toHaveValue('4');
  await press(page, 'Undo');
  await expect(field(page, 'charms')).toHaveValue('11');
});

test('restoring brings the rulings and the log, and Undo takes them away again', async ({ page }) => {
  await withSamples(page, 'd20');
  await page.evaluate(() => localStorage.setItem('arithmancy:rulings:d20', 'tiring=critical-too'));
  await open(page, '/d20/calculators/spell/');
  await choose(page, 'Odile', 'Charms');
  await threw(page, 1);
  await open(page, '/d20/party/');
  const backup = await downloaded(page, 'Download a backup');
  await page.evaluate(() => localStorage.clear());
  await withSamples(page, 'd20');
  const before = await stored(page);

  await chooseFile(page, `\uFEFF${backup}`);
  await page.getByLabel('Remove the 4 here that the file lacks').check();
  await expect(page.locator('.importing li')).toHaveText([
    /^Adds 4 char/,
    /^Removes 4 char/,
    /^Replaces the table’s rulings/,
    'Adds 1 roll to the log.',
  ]);
  await press(page, 'Make these changes');
  await expect(card(page, 'Odile')).toContainText('Winded');
  await press(page, 'Undo');
  const keys = Object.keys(await stored(page)).filter((key) => !key.includes('backed-up'));
  expect(keys.sort()).toEqual(Object.keys(before).sort());
  await expect(page.getByText('No backup has your latest changes.')).toBeVisible();
});

test('a wrong, cut-off or oversized file is refused, and changes nothing', async ({ page }) => {
  await withSamples(page, 'd20');
  const backup = await downloaded(page, 'Back up');
  const before = await stored(page);
  for (const [file, cause] of [
    [backup.slice(0, 300), 'cut off'],
    [Buffer.from(backup, 'utf16le'), 'UTF-8'],
    [backup.replace('"d20"', '"d100"'), 'another game'],
    [Buffer.alloc(10_000_001), 'at most 10 MB'],
  ] as const) {
    await chooseFile(page, file);
    await expect(page.getByRole('alert')).toContainText(cause);
  }
  expect(await stored(page)).toEqual(before);
});

test('what cannot be read is named, kept, downloadable and backed up', async ({ page }) => {
  const strange = {
    'party:d20:a': '{"id":"a","kind":"character","entries":{"name":"Cut sh',
    'party:d20:b': '{"id":"b","kind":"character","entries":{"name":"Zed"},"version":9}',
    'roll:d20:c': '[]',
  };
  await withSamples(page, 'd20');
  await page.evaluate(
    (all) => Object.entries(all).forEach(([key, text]) => localStorage.setItem(`arithmancy:${key}`, text)),
    strange,
  );
  await reload(page);
  await expect(page.locator('.alarm')).toContainText(
    '“Cut sh” (damaged), “Zed” (from a newer release), roll:d20:c (damaged)',
  );
  await press(page, 'Remove samples');
  expect(JSON.parse(await downloaded(page, 'Download it'))).toEqual(strange);
  expect(JSON.parse(await downloaded(page, 'Download a backup')).unreadable).toEqual(strange);
});

test('blocked storage is said as the page opens, and by a builder', async ({ page }) => {
  await page.addInitScript(() => {
    for (const area of ['localStorage', 'sessionStorage'])
      Object.defineProperty(window, area, {
        get: () => {
          throw new DOMException('', 'SecurityError');
        },
      });
  });
  await open(page, '/d100/party/');
  await expect(page.getByRole('alert')).toContainText('full or blocked');
  await open(page, '/d100/calculators/character/');
  await page.locator('[data-save-character]').click();
  await expect(page.locator('.saving')).toContainText('full or blocked');
});

test('full storage is said at the roll that finds it, and a backup still has the change', async ({ page }) => {
  await withSamples(page, 'd20');
  await open(page, '/d20/calculators/spell/');
  await choose(page, 'Odile', 'Charms');
  const fill = () =>
    page.evaluate(() => {
      for (let size = 2 ** 22, count = 0; size >= 1;)
        try {
          localStorage.setItem(`${count++}`, ' '.repeat(size));
        } catch {
          size >>= 1;
        }
    });
  await fill();
  await threw(page, 3);
  await expect(page.locator('.last-roll')).toContainText('full or blocked');
  await expect(named(page, 'Odile')).toContainText('Winded');
  expect(await downloaded(page, 'Download a backup')).toContain('"fatigue":"winded"');

  await open(page, '/d20/party/');
  await card(page, 'Bram').locator('summary').click();
  await field(page, 'name').fill('Bram the Very Long of Name');
  await expect(page.getByRole('alert')).toContainText('full or blocked');
  expect(await downloaded(page, 'Back up')).toContain('Bram the Very Long of Name');
  await page.evaluate(() => localStorage.removeItem('0'));
  await press(page, 'Try again');
  await reload(page);
  await expect(card(page, 'Bram the Very Long of Name')).toBeVisible();
});

test('the first character makes the page ask for lasting storage', async ({ page }) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => (window.asked = true)));
  await open(page, '/d100/party/');
  expect(await page.evaluate(() => window.asked)).toBeUndefined();
  await press(page, 'Add a character');
  expect(await page.evaluate(() => window.asked)).toBe(true);
});

test('one character prints alone, and the browser’s own Print gives them all', async ({ page }) => {
  await page.addInitScript(() => (window.print = () => {}));
  await withSamples(page, 'night-haunted');
  await card(page, 'Corm').locator('summary').click();
  await press(page, 'Print');
  await expect(page.locator('.sheet')).toHaveText([/^Corm.*Full Strength9/]);
  await page.evaluate(() => ['afterprint', 'beforeprint'].forEach((type) => dispatchEvent(new Event(type))));
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('.sheet:visible')).toHaveCount(4);
  await expect(page.locator('.party-page')).toBeHidden();
});

import AxeBuilder from '@axe-core/playwright';
import { expect, test } from '@playwright/test';
import { choose, named, offered, withSamples } from './party.ts';
import { answer, boxes, button, field, lastRoll, open, PHONE, press, reload } from './site.ts';

test.use(PHONE);

const PLANNER = '/d20/calculators/party/';
const SCREEN = '/d20/screen/';
const [MEMBERS, DICE] = ['Change or add members', 'Or type the dice'];
const fold = (page, name) => page.getByRole('button', { name });

/** Opens the planner with the four samples and some more, all rolling Charms. */
async function gather(page, more, path = PLANNER) {
  await withSamples(page, 'd20');
  await page.evaluate((count) => {
    for (let at = 1; at <= count; at++) {
      const item = { id: `z${at}`, kind: 'character', entries: { name: `Extra ${at}`, charms: '3' }, version: 3 };
      localStorage.setItem(`arithmancy:party:d20:${item.id}`, JSON.stringify(item));
    }
  }, more);
  await open(page, path);
  if (path === SCREEN) await page.getByLabel('Calculator', { exact: true }).selectOption('party');
  await press(page, 'Everyone');
  await offered(page, 'Charms').press('Enter');
}

test('with twelve, the setting and Roll are on a phone’s first screen, and each member’s chance is shown', async ({
  page,
}) => {
  await gather(page, 8);
  await expect(field(page, 'dc')).toBeInViewport({ ratio: 1 });
  await expect(page.locator('[data-roller]')).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole('table', { name: /^Who passes/ }).getByRole('row')).toHaveCount(12);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await page.locator('[data-roller]').click();
  await expect(lastRoll(page)).toContainText(/\d+ of 12 passed/);
  await press(page, MEMBERS);
  await expect(field(page, 'score')).toHaveCount(12);
  await press(page, DICE);
  await expect(boxes(page)).toHaveCount(12);
});

test('three, and members added by hand, are never folded away, though a fourth is seated and left out', async ({
  page,
}) => {
  await gather(page, 0);
  await page.evaluate(() => {
    const key = Object.keys(localStorage).find((each) => localStorage[each].includes('"name":"Fenn"'));
    const fenn = JSON.parse(localStorage[key]);
    localStorage[key] = JSON.stringify({ ...fenn, entries: { ...fenn.entries, fatigue: 'unconscious' } });
  });
  await reload(page);
  for (const row of [3, 4]) {
    await press(page, 'Add a member');
    await expect(field(page, 'name').nth(row)).toBeFocused();
  }
  await expect(boxes(page)).toHaveCount(5);
  await expect(fold(page, MEMBERS)).toHaveCount(0);
});

test('on the GM screen, four have their DC and their dice in reach', async ({ page }) => {
  await gather(page, 0, SCREEN);
  await expect(boxes(page)).toHaveCount(4);
  const [dc, roller] = await Promise.all([field(page, 'dc'), page.locator('.rolling')].map((at) => at.boundingBox()));
  expect(dc.y + dc.height).toBeLessThanOrEqual(roller.y);
});

test('on the GM screen, Undo is in view under twelve results', async ({ page }) => {
  await gather(page, 8, SCREEN);
  await page.locator('[data-roller]').tap();
  await expect(lastRoll(page)).toContainText('of 12 passed');
  await expect(button(page, 'Undo')).toBeInViewport({ ratio: 1 });
});

test('a typed die or a bad number holds its fold open, through a reload', async ({ page }) => {
  await gather(page, 1);
  await press(page, DICE);
  await boxes(page).last().fill('17');
  await press(page, MEMBERS);
  await field(page, 'score').first().fill('lots');
  await reload(page);
  await expect(field(page, 'score').first()).toHaveAttribute('aria-invalid', 'true');
  await expect(fold(page, MEMBERS)).toBeDisabled();
  await field(page, 'score').first().fill('4');
  await expect(field(page, 'score').first()).toBeFocused();
  await expect(boxes(page).last()).toHaveValue('17');
});

test('a box keeps its focus when renaming its member leaves only three of the party', async ({ page }) => {
  await gather(page, 0);
  await press(page, MEMBERS);
  await field(page, 'name').last().press('End');
  await page.keyboard.type(' again');
  await expect(field(page, 'name').last()).toHaveValue('Fenn again');
  await expect(named(page, 'Fenn')).toHaveAttribute('aria-pressed', 'false');
});

for (const path of ['/d20/calculators/spell/', '/d20/screen/']) {
  test(`a tap on a name is kept though ${path} reloads before any timer runs`, async ({ page }) => {
    await withSamples(page, 'd20');
    await open(page, path);
    await choose(page, 'Odile', 'Warding');
    const loaded = page.waitForEvent('load');
    await named(page, 'Bram').evaluate((name: HTMLElement) => {
      Object.assign(window, { setTimeout: () => 0 });
      name.click();
      location.reload();
    });
    await loaded;
    await expect(named(page, 'Bram')).toHaveAttribute('aria-pressed', 'true');
    await expect(answer(page)).toContainText('d20 + 6');
  });
}

import AxeBuilder from '@axe-core/playwright';
import { expect, test } from '@playwright/test';
import { choose, named, offered, withSamples } from './party.ts';
import { answer, boxes, field, lastRoll, open, PHONE, press, reload } from './site.ts';

test.use(PHONE);

const PLANNER = '/d20/calculators/party/';
const [MEMBERS, DICE] = ['Change or add members', 'Or type the dice'];
const fold = (page, name) => page.getByRole('button', { name });

/** Opens the planner with the four samples and some more, all rolling Charms. */
async function gather(page, more) {
  await withSamples(page, 'd20');
  await page.evaluate((count) => {
    for (let at = 1; at <= count; at++) {
      const item = { id: `z${at}`, kind: 'character', entries: { name: `Extra ${at}`, charms: '3' }, version: 3 };
      localStorage.setItem(`arithmancy:party:d20:${item.id}`, JSON.stringify(item));
    }
  }, more);
  await open(page, PLANNER);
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

test('four, and members added by hand, are never folded away', async ({ page }) => {
  await gather(page, 0);
  await press(page, 'Add a member');
  await expect(field(page, 'name').nth(4)).toBeFocused();
  await expect(boxes(page)).toHaveCount(5);
  await expect(fold(page, MEMBERS)).toHaveCount(0);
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

test('a box keeps its focus when renaming its member leaves only four of the party', async ({ page }) => {
  await gather(page, 1);
  await press(page, MEMBERS);
  await field(page, 'name').last().press('End');
  await page.keyboard.type(' again');
  await expect(field(page, 'name').last()).toHaveValue('Extra 1 again');
  await expect(named(page, 'Extra 1')).toHaveAttribute('aria-pressed', 'false');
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

import { chromium, expect, test, type Locator, type Page } from '@playwright/test';
import { launchOptions } from '../../scripts/browser.mjs';
import { choose, chooseFile, downloaded, named, offered, withSamples } from './party.ts';
import { answer, boxes, button, lastRoll, open, PHONE, press, threw } from './site.ts';

// Three scenes for four characters in each game, on the GM screen at phone width. Then the browser is closed, and the
// evening carries on in the same one, and in another from the backup.
const SMALL_PHONE = { ...PHONE, viewport: { width: 375, height: 667 }, serviceWorkers: 'block' } as const;

async function tap(target: Locator) {
  await expect(target).toBeInViewport({ ratio: 1 });
  await target.tap();
}

/** Two taps with no scrolling, after which the roll button is in reach. Typed dice stand in for that third tap. */
async function rollFor(page: Page, name: string, pick: string, ...dice: number[]) {
  // A second tap in one place this soon would be half of a double tap.
  await page.waitForTimeout(520);
  await page.evaluate(() => scrollTo(0, 0));
  await tap(named(page, name));
  await tap(offered(page, pick).first());
  await expect(page.locator('.picker')).toBeHidden();
  await expect(named(page, name)).toHaveAttribute('aria-pressed', 'true');
  await expect(page.locator('[data-roller]')).toBeInViewport({ ratio: 1 });
  await expect(boxes(page)).not.toHaveCount(0);
  await threw(page, ...dice);
  await expect(lastRoll(page)).toContainText(name);
  for (const part of [answer(page), page.locator('.names'), lastRoll(page)])
    await expect(part).toBeInViewport({ ratio: 0.99 });
}

const turnTo = (page: Page, calculator: string) =>
  page.getByLabel('Calculator', { exact: true }).selectOption(calculator);

const EVENINGS = {
  d100: {
    async play(page: Page) {
      await turnTo(page, 'party');
      await tap(button(page, 'Everyone'));
      await tap(offered(page, 'Search'));
      await threw(page, 48, 26, 5, 90);
      await expect(lastRoll(page)).toContainText('2 of 4 passed');

      await turnTo(page, 'check');
      await rollFor(page, 'Rafi', 'Persuade', 30);
      await expect(lastRoll(page)).toHaveAttribute('data-roll', 'success-2');
      await rollFor(page, 'Maeve', 'Sneak', 56);
      await rollFor(page, 'Tobias', 'Craft', 30);

      await rollFor(page, 'Imogen', 'Mend a broom', 4);
    },
    states: { Imogen: '3 of 5, 4 rolls left' },
    rolls: 5,
    async carryOn(page: Page) {
      await rollFor(page, 'Imogen', 'Mend a broom', 20);
      await expect(lastRoll(page)).toContainText('5 of 5. Finished');
    },
  },
  'night-haunted': {
    async play(page: Page) {
      await rollFor(page, 'Wren', 'Stealth', 5);
      await expect(lastRoll(page)).toContainText('5 + 2 = 7');
      await rollFor(page, 'Pell', 'Divine', 8, 3);

      await rollFor(page, 'Corm', 'Injury', 3, 6);
      await rollFor(page, 'Wren', 'Unforgivable', 9);

      await page.waitForTimeout(520);
      await tap(named(page, 'Isolde'));
      await press(page, 'Change state');
      await expect(page.locator('.picker [name=strength-now]')).toBeInViewport();
      await page.locator('.picker [name=strength-now]').fill('3');
      await named(page, 'Isolde').press('Enter');
      await rollFor(page, 'Isolde', 'Rest', 4);
    },
    states: { Isolde: 'Strength 4/6', Corm: 'Left arm minor', Wren: 'Shadow 2' },
    rolls: 5,
    async carryOn(page: Page) {
      await rollFor(page, 'Wren', 'Curses', 2);
      await expect(lastRoll(page)).toContainText('2 + 4 = 6');
    },
  },
  d20: {
    async play(page: Page) {
      await rollFor(page, 'Odile', 'Charms', 3);
      await rollFor(page, 'Suki', 'Potions', 6);
      await expect(lastRoll(page)).toHaveAttribute('data-roll', 'success');

      await turnTo(page, 'duel');
      for (const name of ['Bram', 'Fenn']) await choose(page, name, 'Counter-Jinx');
      await threw(page, 2, 4);

      await rollFor(page, 'Bram', 'Rest', 8);
    },
    states: { Odile: 'Winded', Bram: 'No fatigue', Suki: 'No fatigue', Fenn: 'Winded' },
    rolls: 4,
    async carryOn(page: Page) {
      await rollFor(page, 'Odile', 'Charms', 7);
      await expect(lastRoll(page)).toContainText('7 + 8 = 15');
    },
  },
};

for (const [game, { play, states, rolls, carryOn }] of Object.entries(EVENINGS)) {
  test(`${game}: an evening outlasts the browser, and moves to another by its backup`, async ({
    browser,
    baseURL,
  }, info) => {
    test.slow();
    const launch = () =>
      chromium.launchPersistentContext(info.outputPath('profile'), { ...launchOptions, ...SMALL_PHONE, baseURL });
    async function expectSameEvening(page: Page) {
      await open(page, `/${game}/screen/`);
      for (const [name, state] of Object.entries(states)) await expect(named(page, name)).toContainText(state);
      await expect(page.locator('.roll-log li')).toHaveCount(rolls);
    }

    const first = await launch();
    let page = await first.newPage();
    await withSamples(page, game);
    await open(page, `/${game}/screen/`);
    await play(page);
    const last = await lastRoll(page).textContent();
    await first.close();

    const second = await launch();
    page = await second.newPage();
    await expectSameEvening(page);
    await expect(lastRoll(page)).toHaveText(last);
    await page.getByRole('link', { name: 'Party back up' }).tap();
    const backup = await downloaded(page, 'Back up');
    await expectSameEvening(page);
    await expect(page.getByText('back up')).toHaveCount(0);
    await carryOn(page);
    await second.close();

    page = await (await browser.newContext(SMALL_PHONE)).newPage();
    await open(page, `/${game}/party/`);
    await chooseFile(page, backup);
    await button(page, 'Make these changes').tap();
    await expect(page.getByText('Your last backup has everything.')).toBeVisible();
    await expectSameEvening(page);
    await carryOn(page);
  });
}

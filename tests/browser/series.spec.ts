import { expect, test } from '@playwright/test';
import {
  answer,
  boxes,
  button,
  field,
  lastRoll,
  open,
  option,
  press,
  reload,
  result,
  standing,
  threw,
  unfold,
  untilLive,
} from './site.ts';

const IMPERIO = '/night-haunted/calculators/unforgivable/?curse=imperio';

for (const [address, dice, stands, headline] of [
  // At 42, two more degrees come from one roll 23 times in 100.
  ['/d100/calculators/extended/?rolls=3', [4, 90], '3 of 5 degrees after 2 rolls', 'Done within 1 more roll: 23%'],
  ['/d20/calculators/fatigue/', [2, 3], 'Fatigued (−2) after 2 casts', 'Fatigued. You need 10 or more: 55%'],
  ['/d20/calculators/recovery/', [15, 2], 'Winded after 20 minutes', 'Clear within 10 more minutes: 55%'],
  [`${IMPERIO}&holds=3`, [9, 9], 'In control, with 2 rolls to go. Shadow is 1', 'You need 7 or more: 58%'],
] as const) {
  test(`${address} leads with where it stands, through a reload, its rule and its link`, async ({ page, browser }) => {
    const expectItToStand = async (tab) => {
      await expect(standing(tab)).toContainText(stands);
      await expect(answer(tab)).toContainText(headline);
    };
    await open(page, address);
    for (const die of dice) await threw(page, die);
    await reload(page);
    await expectItToStand(page);
    await lastRoll(page).getByRole('link').click();
    await expect(page).toHaveURL(/rules/);
    await page.goBack();
    await expectItToStand(page);

    const stranger = await browser.newPage();
    await open(
      stranger,
      await button(page, 'Copy link').evaluate(({ dataset }) => new URL(dataset.copyLink, location.href).href),
    );
    await expectItToStand(stranger);
    await stranger.close();

    await press(page, address.includes('imperio') ? 'New cast' : 'Start again');
    await expect(standing(page)).toHaveCount(0);
    await reload(page);
    await press(page, 'Undo');
    await expectItToStand(page);
  });
}

test('the Fatigue control shows the present state, which carries into Recovery time', async ({ page }) => {
  await open(page, '/d20/calculators/fatigue/?wand=none');
  await threw(page, 3);
  await expect(option(page, 'fatigue', 'winded')).toBeChecked();
  await expect(standing(page)).toContainText('The next tires 15% of the time');
  await page.locator('.calculator').getByRole('link', { name: 'Recovery time' }).click();
  await untilLive(page);
  await expect(option(page, 'fatigue', 'winded')).toBeChecked();
  await expect(result(page, 'minutes-10')).toHaveAttribute('value', '11/20');
});

test('fatigue also carries into Recovery time on the same page, and when that is opened with no values', async ({
  page,
}) => {
  await open(page, '/d20/fatigue/');
  await threw(page.locator('[data-calculator="d20/fatigue"]'), 3);
  await expect(option(page.locator('[data-calculator="d20/recovery"]'), 'fatigue', 'winded')).toBeChecked();
  await open(page, '/d20/calculators/recovery/');
  await expect(option(page, 'fatigue', 'winded')).toBeChecked();
  await expect(page.locator('.notice')).toContainText('Carried over');
  await open(page, '/d20/calculators/recovery/?constitution=1');
  await expect(option(page, 'fatigue', 'fatigued')).toBeChecked();
});

test('a state chosen by hand corrects a series, or begins a new one after it, and can be undone', async ({ page }) => {
  await open(page, '/d20/calculators/recovery/?fatigue=exhausted');
  await threw(page, 15);
  await option(page, 'fatigue', 'winded').check();
  await expect(standing(page)).toHaveText('Winded after 10 minutes.');
  await threw(page, 15);
  await option(page, 'fatigue', 'exhausted').check();
  await expect(standing(page)).toHaveCount(0);
  await press(page, 'Undo');
  await expect(standing(page)).toHaveText('Clear after 20 minutes.');
});

test('Undo takes back an edit to what a roll changed before it takes back the roll', async ({ page }) => {
  await open(page, '/night-haunted/calculators/unforgivable/?shadow=12');
  await threw(page, 8);
  await field(page, 'shadow').fill('6');
  await expect(answer(page)).toContainText('2d6 + 7');
  await press(page, 'Undo');
  await expect(answer(page)).toContainText('2d6 + 14');
  await expect(lastRoll(page)).toHaveCount(1);
});

test('with the tab’s storage full, a reload finds the series where the address has it', async ({ page }) => {
  await open(page, '/d100/calculators/extended/');
  await threw(page, 30);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await threw(page, 20);
  await expect(page).toHaveURL(/made=2/);
  await reload(page);
  await expect(standing(page)).toContainText('3 of 5 degrees after 2 rolls');
});

test('a ruling changed in mid-series says what it applies to', async ({ page }) => {
  await open(page, '/d100/calculators/extended/?need=9');
  await threw(page, 4);
  await unfold(page);
  await option(page, 'degrees', 'one-plus').check();
  await expect(page.locator('.last-roll')).toContainText('applies from the next roll');
  await expect(standing(page)).toContainText('3 of 9');
  await threw(page, 4);
  await expect(standing(page)).toContainText('7 of 9');
  await expect(page.locator('.last-roll')).not.toContainText('applies');
});

test('a cast of Imperio raises Shadow, a hold counts down and adds none, and lost control stays lost', async ({
  page,
}) => {
  await open(page, `${IMPERIO}&holding=1`);
  await expect(answer(page)).toContainText('You need 8 or more');
  await threw(page, 7);
  await expect(lastRoll(page)).toHaveAttribute('data-roll', 'mixed');
  await reload(page);
  await field(page, 'holding').click({ clickCount: 2 });
  await threw(page, 12);
  await expect(lastRoll(page)).toHaveAttribute('data-roll', 'mixed');
  await expect(standing(page)).toHaveText('Control is lost. Shadow is 0.');

  await boxes(page).fill('');
  await press(page, 'New cast');
  await threw(page, 8);
  await expect(field(page, 'shadow')).toHaveValue('1');
  await threw(page, 7);
  await expect(lastRoll(page)).toContainText('You keep control');
  await expect(field(page, 'shadow')).toHaveValue('1');
  await expect(field(page, 'holds')).toHaveValue('0');
});

test('a link whose progress cannot be true names it, and offers the control to mend it', async ({ page }) => {
  await open(page, '/d100/calculators/extended/?gathered=4');
  await expect(answer(page)).toContainText('0 rolls cannot gather 4 degrees');
  await field(page, 'gathered').fill('0');
  await expect(answer(page)).toContainText('Done within 5 rolls');
});

import { expect, test } from '@playwright/test';
import { boxes, button, field, lastRoll, logOf, open, option, PHONE, press, reload, threw, unfold } from './site.ts';

const roller = (page) => page.locator('[data-roller]');
const OPPOSED = '/d100/calculators/opposed/';
const CHART = '/night-haunted/calculators/star-chart/?chart=6+5+12';
const PARTY = '/d100/calculators/party/?name=Ada&score=55&name=Bo&score=30&name=Cy&score=40';
const names = (page) => field(page, 'name').evaluateAll((all) => all.map(({ value }) => value));

test.describe('a roll is a fact', () => {
  test('changing an input alters neither the page’s roll nor the log’s', async ({ page }) => {
    await open(page, '/night-haunted/calculators/roll/');
    await threw(page, 7);
    await field(page, 'target').fill('9');
    await option(page, 'danger', 'deadly').check();
    await reload(page);
    await expect(lastRoll(page)).toHaveAttribute('data-roll', 'success');
    await expect(await logOf(page, 'night-haunted')).toHaveText([/against 7, Dangerous · 2d6: 7 · Success/]);
  });

  for (const [how, query] of [
    ['ticked off', ''],
    ['used in a link', '&used=1'],
  ]) {
    test(`a star-chart roll ${how} stays a pass`, async ({ page }) => {
      await open(page, CHART + query);
      if (!query) await press(page, 'Tick off');
      await field(page, 'target').fill('');
      await field(page, 'target').fill('12');
      await field(page, 'modifier').fill('0');
      await reload(page);
      await expect(page.locator('.rows small')).toHaveText([
        '6 + 1 = 7, meets 7',
        '5 + 0 = 5, misses 12',
        '12 + 0 = 12, meets 12',
      ]);
    });
  }

  test('a party’s roll gives each member’s own outcome', async ({ page }) => {
    await open(page, '/d20/calculators/party/?name=Ada&score=7&name=Bo&score=7');
    await threw(page, 3, 6);
    await expect(lastRoll(page)).toContainText(/Ada: Miscast.*fatigue.*Bo: Partial, short by 2/);
  });
});

test.describe('typed dice', () => {
  test('the button keeps what was typed, and throws only the rest', async ({ page }) => {
    await open(page, OPPOSED);
    await boxes(page).last().fill('05');
    await expect(roller(page)).toHaveText('Roll the rest');
    await roller(page).click();
    await expect(lastRoll(page)).toContainText('Defender 05');
  });

  test('a preview is no roll, and claims no consequence', async ({ page }) => {
    await open(page, '/d20/calculators/fatigue/');
    await boxes(page).fill('3');
    await boxes(page).blur();
    await reload(page);
    await expect(page.locator('.roller')).toContainText('Would give: Miscast');
    await expect(page.locator('.calculator')).not.toContainText('is now');
    await expect(lastRoll(page)).toHaveCount(0);
    await press(page, 'Use this roll');
    await expect(lastRoll(page)).toContainText('is now winded');
  });

  test('the same number twice is two rolls, and an undone roll leaves the log', async ({ page }) => {
    await open(page, '/d100/calculators/check/');
    const log = await logOf(page, 'd100');
    await threw(page, 4);
    await threw(page, 4);
    await expect(log).toHaveCount(2);
    await reload(page);
    await press(page, 'Undo');
    await expect(log).toHaveCount(1);
  });

  test('correcting one die keeps the others, before the roll or after undoing it', async ({ page }) => {
    await open(page, OPPOSED);
    await boxes(page).first().fill('99');
    await boxes(page).last().fill('90');
    await threw(page, '40 2');
    await expect(lastRoll(page)).toContainText(/Aggressor 42.*Defender 90/);
    await press(page, 'Undo');
    await threw(page, 43);
    await expect(lastRoll(page)).toContainText(/Aggressor 43.*Defender 90/);
    await expect(await logOf(page, 'd100')).toHaveCount(1);
  });

  test('Enter goes on to a die that is still needed', async ({ page }) => {
    await open(page, '/d20/calculators/spell/');
    await threw(page, 20);
    await expect(page.getByLabel('Re-roll', { exact: true })).toBeFocused();
    await expect(lastRoll(page)).toHaveCount(0);
  });

  test('a duel’s scatter can be rolled by itself, against the inputs that the duel had', async ({ page }) => {
    await open(page, '/d20/calculators/duel/');
    const log = await logOf(page, 'd20');
    await threw(page, 15, 12);
    await field(page, 'first').fill('0');
    await press(page, 'Roll the scatter d8');
    await expect(lastRoll(page)).toContainText(/Both deflected.*15 \+ 3 = 18.*The scatter goes/);
    await expect(log).toHaveText([/Scatter d8: \d/]);
    await press(page, 'Undo');
    await expect(log).toHaveText([/Roll the scatter/]);
  });

  test('a d10 showing 0 is 10', async ({ page }) => {
    await open(page, '/d100/calculators/dice/?die=d10');
    await threw(page, 0);
    await expect(lastRoll(page)).toHaveAttribute('data-roll', '10');
  });

  test('a 7 for a d6 is refused at once, and the button will not roll over it', async ({ page }) => {
    await open(page, '/night-haunted/calculators/divination/');
    await boxes(page).first().fill('1');
    await expect(page.locator('.roller .problem')).toHaveCount(0);
    await boxes(page).first().fill('11');
    await boxes(page).last().fill('7');
    await expect(page.locator('.roller .problem')).toContainText('from 1 to 6');
    await roller(page).click();
    await expect(boxes(page).last()).toBeFocused();
    await expect(lastRoll(page)).toHaveCount(0);
  });
});

test.describe('undoing, even after a reload', () => {
  for (const [address, label, name, was] of [
    ['/d100/calculators/character/?body=6', 'Roll a set', 'body', '6'],
    [CHART, 'Draw the chart', 'chart', '6 5 12'],
    ['/d20/calculators/spell/?pin=dc%3D9', 'Unpin', 'dc', '15'],
  ]) {
    test(`“${label}”`, async ({ page }) => {
      await open(page, address);
      await press(page, label);
      await reload(page);
      await press(page, 'Undo');
      await expect(field(page, name)).toHaveValue(was);
      await expect(page).toHaveURL(address);
    });
  }

  test('removing a member, with Undo in view', async ({ page }) => {
    await page.setViewportSize(PHONE.viewport);
    await open(page, `${PARTY}${'&name=&score=1'.repeat(9)}`);
    await press(page, 'Remove member 2');
    await expect(button(page, 'Undo')).toBeInViewport();
    await reload(page);
    await press(page, 'Undo');
    expect((await names(page)).slice(0, 3)).toEqual(['Ada', 'Bo', 'Cy']);
  });

  test('clearing the log, even twice, which leaves undone rolls out', async ({ page }) => {
    await open(page, '/d100/screen/');
    for (const die of [1, 2]) await threw(page, die);
    await press(page, 'Clear');
    await expect(page.locator('.roll-log li')).toHaveCount(0);
    await press(page, 'Undo');
    await threw(page, 3);
    await press(page, 'Clear');
    await reload(page);
    await press(page, 'Undo clearing');
    await expect(page.locator('.roll-log li')).toHaveText([/d100: 3/, /d100: 1/]);
  });
});

for (const by of ['finger', 'mouse']) {
  test.describe(`a double tap, by ${by}`, () => {
    test.use(PHONE);

    async function doubleTap(page, target) {
      await target.evaluate((element) => element.scrollIntoView({ block: 'center' }));
      const { x, y, width, height } = await target.boundingBox();
      const at = [x + width / 2, y + height / 2];
      if (by === 'mouse') return page.mouse.dblclick(...at);
      // Both taps are given one moment, so that a slow machine cannot make two taps of them.
      const device = await page.context().newCDPSession(page);
      const timestamp = Date.now() / 1000;
      for (const [step, type] of ['touchStart', 'touchEnd', 'touchStart', 'touchEnd'].entries()) {
        const touchPoints = type === 'touchStart' ? [{ x: at[0], y: at[1] }] : [];
        await device.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: timestamp + step * 0.06 });
      }
    }

    test('removes one member', async ({ page }) => {
      await open(page, PARTY);
      await doubleTap(page, button(page, 'Remove member 1'));
      await expect.poll(() => names(page)).toEqual(['Bo', 'Cy']);
    });

    test('does not take back a tick', async ({ page }) => {
      await open(page, CHART);
      await doubleTap(page, button(page, 'Tick off'));
      await unfold(page);
      await expect(field(page, 'used')).toHaveValue('1');
    });

    test('does not follow a typed die with a random one', async ({ page }) => {
      await open(page, '/d100/calculators/check/');
      await boxes(page).fill('4');
      await doubleTap(page, roller(page));
      await expect(await logOf(page, 'd100')).toHaveText([/d100: 4 /]);
    });

    test('steps a number twice', async ({ page }) => {
      await open(page, '/d100/calculators/check/');
      await doubleTap(page, button(page, 'Raise Rating'));
      await expect(field(page, 'rating')).toHaveValue('44');
    });
  });
}

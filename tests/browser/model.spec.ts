import { expect, test } from '@playwright/test';
import fc from 'fast-check';
import { button, CALCULATOR_PAGES, open, press, reload } from './site.ts';

const STEPS = 14;

/** All that a reader would miss. */
const seen = (page) =>
  page.locator('[data-calculator]').evaluate((form) => ({
    entries: [...new FormData(form)].join('&'),
    answer: form.querySelector('.answer').textContent,
    roll: form.querySelector('[data-roll]')?.textContent,
    logged: Object.keys(localStorage).length,
  }));

// The model is the list of rolls that stand. An edit leaves it alone, a roll adds one, and Undo takes one away.
for (const [seed, address] of CALCULATOR_PAGES.entries()) {
  test(`${address} loses nothing to random edits, rolls, undos and reloads`, async ({ page }) => {
    const command = fc.tuple(fc.constantFrom('edit', 'roll', 'roll', 'undo', 'reload'), fc.nat(999));
    const rolls = [];
    await open(page, address);
    for (const [kind, pick] of fc.sample(command, { seed, numRuns: STEPS })) {
      const before = await seen(page);
      if (kind === 'edit') {
        const steppers = page.locator('.stepper input:visible');
        const count = await steppers.count();
        if (count > 0) await steppers.nth(pick % count).press(pick % 2 ? 'ArrowUp' : 'ArrowDown');
        if (rolls.length > 0) rolls.at(-1).edited = true;
      } else if (kind === 'reload') {
        await reload(page);
        expect(await seen(page)).toEqual(before);
      } else if (kind === 'roll' && (await page.locator('[data-roller]').isEnabled())) {
        await page.locator('[data-roller]').press('Enter');
        rolls.push({ before, shown: (await seen(page)).roll });
      } else if (kind === 'undo' && rolls.length > 0) {
        // Edits to what a roll changed are undone first.
        if (await page.getByText('Changed by hand.').count()) await press(page, 'Undo');
        await press(page, 'Undo');
        const undone = rolls.pop();
        if (!undone.edited) expect(await seen(page)).toEqual(undone.before);
        else if (rolls.length > 0) rolls.at(-1).edited = true;
      }
      const logged = address === '/dice/' ? 0 : rolls.length;
      expect(await seen(page)).toMatchObject({ roll: rolls.at(-1)?.shown, logged });
      await expect(button(page, 'Undo')).toHaveCount(Math.min(1, rolls.length));
    }
  });
}

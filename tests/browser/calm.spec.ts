import { expect, test } from '@playwright/test';
import { answer, builtAddresses, button, CALCULATOR_PAGES, field, lastRoll, open, threw, unfold } from './site.ts';

test.use({ viewport: { width: 390, height: 760 }, hasTouch: true });

const heightOf = (page) =>
  page.locator('.tool').evaluateAll((all) => Math.max(0, ...all.map((tool) => tool.offsetHeight)));

// Each with the dice that give it the most to say.
for (const [address, ...dice] of [
  ['/d100/calculators/check/', 0],
  ['/d20/calculators/spell/', 20, 1],
  ['/night-haunted/calculators/divination/', 2, 6],
  ['/night-haunted/calculators/roll/', 2],
  ['/d20/calculators/fatigue/', 3],
]) {
  test(`${address} has its answer, inputs, roll and result on one screen`, async ({ page }) => {
    await open(page, `${address}`);
    await threw(page, ...dice);
    expect(await page.evaluate(() => scrollY)).toBe(0);
    for (const part of [answer(page), page.locator('.set-up'), page.locator('[data-roller]'), lastRoll(page)]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
  });
}

test('no calculator opens taller than 1,300 px on its page, or 760 px in a rule', async ({ page }) => {
  for (const address of CALCULATOR_PAGES.filter((path) => !/character|spell-card/.test(path))) {
    await open(page, address);
    expect.soft(await heightOf(page), address).toBeLessThanOrEqual(1300);
  }
  for (const address of builtAddresses().filter((path) => /^\/[^/]+\/[^/]+\/$/.test(path))) {
    await open(page, address);
    expect.soft(await heightOf(page), address).toBeLessThanOrEqual(760);
  }
});

test('a calculator in a rule opens out in place', async ({ page }) => {
  await open(page, '/d20/rules/magical-skill-check/');
  await expect(page.locator('.faces')).toHaveCount(0);
  await page.getByText('Open out').tap();
  await expect(page.locator('.faces i')).toHaveCount(20);
});

test('percentages are whole, until one switch gives decimals and fractions', async ({ page }) => {
  await open(page, '/night-haunted/calculators/divination/');
  await unfold(page);
  await expect(page.locator('.calculator')).not.toContainText(/\d\.\d+%/);
  await expect(page.locator('[data-field=medium] b')).toHaveText(['72%', '72%', '58%', '42%']);
  await button(page, 'Exact fractions').tap();
  await expect(answer(page)).toContainText(/72\.22%.*13\/18/);
});

test('a field that takes negatives asks for a keyboard with a minus', async ({ page }) => {
  await open(page, '/d100/calculators/check/');
  await expect(field(page, 'difficulty')).toHaveAttribute('inputmode', 'text');
  await expect(field(page, 'rating')).toHaveAttribute('inputmode', 'numeric');
});

test('a spell card keeps indents and right-to-left text', async ({ page }) => {
  const description = '  Indented\n    further\nשלום!';
  await open(page, `/d20/calculators/spell-card/?${new URLSearchParams({ name: 'שלום!', description })}`);
  expect(await page.locator('.sheet p').innerText()).toBe(description);
  await expect(page.locator('.sheet p')).toHaveCSS('unicode-bidi', 'plaintext');
  await expect(page.locator('.sheet header b')).toHaveCSS('direction', 'rtl');
});

test('a picture of dice has as many columns as it asks for', async ({ page }) => {
  await open(page, '/night-haunted/calculators/roll/');
  const lefts = await page.locator('.faces i').evaluateAll((all) => all.map(({ offsetLeft }) => offsetLeft));
  expect(new Set(lefts).size).toBe(6);
});

for (const width of [320, 390]) {
  test(`with a 32 px font at ${width} px, no value is clipped and nothing slides sideways`, async ({ page }) => {
    test.slow();
    await page.setViewportSize({ width, height: 760 });
    const device = await page.context().newCDPSession(page);
    await device.send('Page.setFontSizes', { fontSizes: { standard: 32 } });
    const others = builtAddresses().filter((path) => /\/(screen|rulings)\/$/.test(path));
    for (const address of [...CALCULATOR_PAGES, '/d100/calculators/check/?rating=150&difficulty=-60', ...others]) {
      await open(page, address);
      await expect(page.locator('html')).toHaveCSS('font-size', '32px');
      await unfold(page);
      if (await page.locator('[data-roller]').count()) await page.locator('[data-roller]').press('Enter');
      const clipped = await page.$$eval('main :is(input[inputmode], button, label, .faces i, .answer)', (all) =>
        all
          .filter(
            (each) =>
              (each.clientWidth > 1 && each.scrollWidth > each.clientWidth + 1) ||
              (each.matches('input') && each.checkVisibility() && each.clientWidth < 40),
          )
          .map((each) => each.outerHTML.slice(0, 100)),
      );
      expect.soft(clipped, address).toEqual([]);
      expect
        .soft(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), address)
        .toBeLessThanOrEqual(0);
    }
  });
}

/** As Chrome does it: every text node is swapped for a new one, inside font elements. */
function translate(form) {
  const texts = [];
  for (const walker = document.createTreeWalker(form, NodeFilter.SHOW_TEXT); walker.nextNode();)
    texts.push(walker.currentNode);
  for (const text of texts.filter(({ parentElement }) => !parentElement.closest('svg, textarea, font'))) {
    text.replaceWith(Object.assign(document.createElement('font'), { textContent: text.data }));
  }
}

test('an edit keeps the answer’s element on a page that is not translated', async ({ page }) => {
  await open(page, '/d20/calculators/spell/');
  // This adds and removes nodes, as translating does.
  for (const entry of ['', '16']) await page.locator('[name=dc]').fill(entry);
  const figure = await page.locator('.answer data').elementHandle();
  await page.locator('[name=dc]').fill('17');
  expect(await figure.evaluate((kept) => kept.isConnected && kept.textContent)).toBe('55%');
});

test('a figure that has stood since the page was translated goes when its answer does', async ({ page }) => {
  await open(page, '/d20/calculators/fatigue/');
  await unfold(page);
  // A browser translates again whatever is drawn afresh.
  for (let pass = 0; pass < 2; pass++) await page.locator('.calculator').evaluate(translate);
  await page.getByRole('radio', { name: 'Unconscious' }).check();
  await expect(page.locator('.answer b')).toHaveText('Unconscious');
  await expect(page.locator('.answer strong')).toHaveText('');
});

test('a box that is being typed in outlasts the page’s translation', async ({ page }) => {
  for (const [address, name] of [
    ['/d20/calculators/spell/', 'dc'],
    ['/dice/', 'roll'],
  ]) {
    await open(page, address);
    const box = page.locator(`main [name=${name}]`);
    await box.fill('1');
    await page.locator('.calculator').evaluate(translate);
    await page.keyboard.type('2');
    await expect(box, address).toBeFocused();
    await expect(box, address).toHaveValue('12');
  }
});

test('after the browser translates the page, every calculator still follows its inputs', async ({ page, context }) => {
  test.slow();
  const plain = await context.newPage();
  for (const address of CALCULATOR_PAGES) {
    for (const tab of [page, plain]) {
      await open(tab, address);
      await unfold(tab);
      const stepper = tab.locator('.stepper input:visible, [name=roll]').first();
      for (const entry of ['', '6', '5']) {
        if (tab === page) await tab.locator('.calculator').evaluate(translate);
        if (await stepper.count()) await stepper.fill(entry);
        else
          await tab
            .locator('.set-up input')
            .nth(Number(entry) % 3)
            .click();
      }
      await unfold(tab);
    }
    expect
      .soft(await page.locator('.calculator').textContent(), address)
      .toBe(await plain.locator('.calculator').textContent());
  }
});

test('pinning keeps the focus while the comparison loads', async ({ page }) => {
  await page.route(/_astro\/More\./, (route) => setTimeout(() => route.continue(), 500));
  await open(page, '/d20/calculators/spell/');
  await page.getByRole('button', { name: 'Pin this' }).press('Enter');
  await expect(page.locator('.pinned')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Unpin' })).toBeFocused();
});

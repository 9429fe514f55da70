import { AxeBuilder } from '@axe-core/playwright';
import { expect, test, type Page, type Route } from '@playwright/test';
import type { List } from '../../src/search/records.ts';
import { addresses, ask, box, hits, open, status } from './search-panel.ts';
import { isPrefetch } from './site.ts';

/**
 * Holds back the requests for a file, until the function that it gives is called. Call it before the page opens: an open
 * page takes a moment to heed its first route.
 */
async function hold(page: Page, file: RegExp): Promise<() => void> {
  let release = (): void => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(file, (route) => released.then(() => route.continue()));
  return release;
}

test('a hit gives its game and its answer, and each page comes once', async ({ page }) => {
  await open(page);
  await ask(page, 'crystal');
  await expect(hits(page).first()).toContainText(/Mediums Night-Haunted Tarot is/);
  await expect(hits(page).first().locator('.emblem')).toHaveCSS('mask-image', /svg.*emblem-night-haunted/);
  const found = await addresses(hits(page));
  expect(found).toEqual([...new Set(found)]);
});

test('the game being read comes first, and a filter leaves only one', async ({ page }) => {
  for (const game of ['d100', 'd20']) {
    await open(page, `/${game}/`);
    await ask(page, 'opposed');
    await expect(hits(page).first()).toHaveAttribute('data-game', game);
  }
  await page.getByRole('radio', { name: 'd100' }).check();
  await expect(status(page)).toContainText('results');
  expect((await addresses(hits(page))).filter((address) => !address?.startsWith('/d100/'))).toEqual([]);
});

test('other games follow under a heading, and a count says when they are all there is', async ({ page }) => {
  const others = page.getByRole('group', { name: 'Other games', exact: true });
  await open(page, '/d20/');
  await ask(page, 'who wins a tie');
  await expect(hits(page).first()).toHaveAttribute('href', '/d20/rules/opposed-checks/');
  await expect(others.getByText('Other games')).toBeVisible();
  await expect(others.getByRole('option').first()).toHaveAttribute('href', '/d100/rules/opposed-rolls/');
  await expect(others.locator('[data-game=d20]')).toHaveCount(0);
  await ask(page, 'crucio');
  await expect(status(page)).toContainText(/^Nothing in d20\. \d+ results in other games/);
  await open(page);
  await ask(page, 'who wins a tie');
  await expect(others).toHaveCount(0);
});

test('the keyboard still works the hits once a filter is chosen', async ({ page }) => {
  const choices = [
    () => page.getByRole('radio', { name: 'd100' }).click(),
    () => page.getByRole('radio', { name: 'All' }).press('ArrowRight'),
  ];
  for (const choose of choices)
    for (const arrows of [[], ['ArrowDown']]) {
      await open(page);
      await ask(page, 'opposed');
      await choose();
      const wanted = (await addresses(hits(page)))[arrows.length];
      expect(wanted).toContain('/d100/');
      for (const key of [...arrows, 'Enter']) await page.keyboard.press(key);
      await expect(page).toHaveURL(`${wanted}`);
    }
});

test('a drag out of the dialog or into it leaves it open, and a click outside closes it', async ({ page }) => {
  await open(page);
  await ask(page, 'fatigue');
  const { x = 0, y = 0 } = (await box(page).boundingBox()) ?? {};
  const [inside, outside] = [x + 200, 5];
  for (const [from, to] of [
    [inside, outside],
    [outside, inside],
  ] as const) {
    await page.mouse.move(from, y + 20);
    await page.mouse.down();
    await page.mouse.move(to, y + 20);
    await page.mouse.up();
    await expect(box(page)).toBeVisible();
  }
  await page.mouse.click(outside, y + 20);
  await expect(box(page)).toBeHidden();
});

for (const [keyboard, keys, opens] of [
  ['Caps Lock', { key: 'K', code: 'KeyK' }, true],
  ['a Russian layout', { key: 'л', code: 'KeyK' }, true],
  ['Dvorak’s K', { key: 'k', code: 'KeyV' }, true],
  ['Dvorak’s T, in K’s place', { key: 't', code: 'KeyK' }, false],
  ['Shift', { key: 'K', code: 'KeyK', shiftKey: true }, false],
] as const) {
  test(`Ctrl + K with ${keyboard} ${opens ? 'opens search' : 'is left to the browser'}`, async ({ page }) => {
    await page.goto('/credits/');
    await page.locator('body').dispatchEvent('keydown', { ...keys, ctrlKey: true });
    await expect(box(page)).toHaveCount(opens ? 1 : 0);
  });
}

test('what a game lacks is said, and is no hit', async ({ page }) => {
  await open(page);
  await ask(page, 'spend fate');
  const first = page.getByRole('option').first();
  await expect(first).toContainText('Fate Points d100 Not in the text we have');
  await expect(first).not.toContainText('spend');
  await expect(first).not.toHaveAttribute('data-search-result');
  await expect(first).toHaveAttribute('href', '/d100/rulings/#missing');
});

test('the keyboard opens, moves, closes and follows', async ({ page }) => {
  await page.goto('/d20/calculators/spell/');
  const field = page.locator('input[name=dc]');
  await field.press('/');
  await expect(box(page)).toHaveCount(0);
  await field.press('Control+k');
  await ask(page, 'fatigue');
  await page.keyboard.press('Escape');
  await expect(field).toBeFocused();
  await page.keyboard.press('Meta+k');
  await page.keyboard.type('miscast');
  await expect(box(page)).toHaveValue('miscast');
  for (const key of ['ArrowDown', 'ArrowDown', 'ArrowUp']) await page.keyboard.press(key);
  await expect(hits(page).nth(1)).toHaveAttribute('aria-selected', 'true');
  await expect(box(page)).toHaveAttribute('aria-activedescendant', `${await hits(page).nth(1).getAttribute('id')}`);
  const [, second] = await addresses(hits(page));
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(`${second}`);
});

test('new hits start at the top of a list that was scrolled', async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 500 });
  await open(page);
  await ask(page, 'spell');
  await page.keyboard.press('ArrowUp');
  await expect(hits(page).first()).not.toBeInViewport();
  await ask(page, 'roll');
  await expect(hits(page).first()).toBeInViewport({ ratio: 1 });
});

test('code and list are asked for together, and what is typed meanwhile is kept', async ({ page }) => {
  const needed = /panel\.|matching\.|search\.json/;
  const asked: string[] = [];
  page.on('request', (request) => !isPrefetch(request) && needed.test(request.url()) && asked.push(request.url()));
  const release = await hold(page, needed);
  await hold(page, /pagefind/);
  await page.goto('/credits/');
  await page.keyboard.type('/crusio');
  await expect.poll(() => asked.length).toBe(3);
  release();
  await expect(hits(page).first()).toContainText('Crucio');
  expect(asked).toHaveLength(3);
});

test('Enter waits for a list that is still on its way', async ({ page }) => {
  const release = await hold(page, /search\.json/);
  await open(page);
  await page.getByRole('combobox').fill('crusio');
  await page.keyboard.press('Enter');
  release();
  await expect(page).toHaveURL('/night-haunted/rules/crucio/');
});

test('an abridged list finds titles, and is then replaced by the whole', async ({ page, request }) => {
  const whole = (await (await request.get('/search.json')).json()) as List;
  const entries = whole.entries.map((entry) => ({
    ...entry,
    summary: '',
    names: entry.names.slice(0, 1),
    mentions: '',
  }));
  await page.route(/search\.json/, (route) => route.fulfill({ json: { ...whole, entries, abridged: true } }));
  const routes: Route[] = [];
  await page.route(/search-whole/, (route) => void routes.push(route));
  await open(page);
  await box(page).fill('crusio');
  await expect(hits(page).first()).toHaveText('Crucio Night-Haunted');
  await expect.poll(() => routes.length).toBe(1);
  await routes[0]?.fulfill({ json: whole });
  await expect(hits(page).first()).toContainText('the victim');
});

test('the full text adds hits below, and moves none', async ({ page }) => {
  const release = await hold(page, /pagefind/);
  await open(page);
  await box(page).fill('wand');
  const [place, before] = [await hits(page).first().boundingBox(), await addresses(hits(page))];
  release();
  await expect(status(page)).toContainText('results');
  const after = await addresses(hits(page));
  expect(after.length).toBeGreaterThan(before.length);
  expect(after.slice(0, before.length)).toEqual(before);
  expect(await hits(page).first().boundingBox()).toEqual(place);
});

test('a roll gets its odds, in room that was kept for them', async ({ page }) => {
  const release = await hold(page, /odds\./);
  await open(page);
  await box(page).fill('+7 dc 15');
  const place = await hits(page).first().boundingBox();
  release();
  await expect(hits(page).first()).toContainText('You need 8 or more: 65%');
  expect(await hits(page).first().boundingBox()).toEqual(place);
  await ask(page, '+7 dc 999');
  await expect(hits(page).first()).toContainText('DC takes a whole number from 0 to 60, not “999”.');
  await ask(page, '2d6+3 vs 9');
  await expect(hits(page).first()).toContainText('72%');
  await page.keyboard.press('Enter');
  await expect(page.locator('[data-live] [data-result=success]').first()).toHaveAttribute('value', '13/18');
});

test('the search page reads its address and keeps it in step', async ({ page }) => {
  await page.goto('/search/?q=crystal');
  await expect(hits(page).first()).toContainText('Mediums');
  const entries = await page.evaluate(() => history.length);
  await ask(page, '+7 dc 15');
  await page.getByRole('radio', { name: 'd20' }).check();
  await expect(page).toHaveURL('/search/?q=%2B7+dc+15&game=d20');
  expect(await page.evaluate(() => history.length)).toBe(entries);
  await page.reload();
  await expect(hits(page).first()).toContainText('65%');
  await expect(page.getByRole('radio', { name: 'd20' })).toBeChecked();
});

for (const [dead, nearest] of Object.entries({
  '/d20/rules/oposed/': '/d20/rules/opposed-checks/',
  '/d20/rules/difficulty/': '/d20/rules/difficulty-class/',
  '/glosary/': '/glossary/',
  '/d100/core-mechanics/': '/d100/core-mechanic/',
  '/night-hanted/': '/night-haunted/',
})) {
  test(`the dead address ${dead} suggests ${nearest}`, async ({ page }) => {
    await page.goto(dead);
    await hits(page).first().click();
    await expect(page).toHaveURL(nearest);
  });
}

test('a long query is refused, and markup stays text', async ({ page }) => {
  await open(page);
  await ask(page, 'a'.repeat(10_000));
  await expect(status(page)).toContainText('10000 characters, where the limit is 200');
  await ask(page, '<qqq zzz=1>');
  await expect(status(page)).toContainText('Nothing found for “<qqq zzz=1>”');
});

for (const file of [/search\.json/, /pagefind\.js/, /pagefind-entry/, /wasm\./, /\.pf_index/, /\.pf_fragment/]) {
  test(`a failure to load ${file.source} is said, and can be retried`, async ({ page }) => {
    await page.route(file, (route) => route.abort());
    await open(page);
    await box(page).fill('compass');
    await expect(status(page)).toContainText('could not be');
    await page.unrouteAll();
    await page.getByRole('button', { name: 'Try again' }).click();
    await expect(hits(page).first()).toContainText('Dueling');
  });
}

test('a 503 for the full text’s index is a failure, and not “Nothing found”', async ({ page }) => {
  await page.route(/\.pf_index/, (route) => route.fulfill({ status: 503 }));
  await open(page);
  await ask(page, 'compass');
  await expect(status(page)).toContainText('The full text could not be searched.');
});

test('a failure to load the script is said, and can be retried', async ({ page }) => {
  await page.route(/panel\./, (route) => route.abort());
  await open(page);
  await expect(status(page)).toContainText('Press Enter to try again');
  await page.unrouteAll();
  await page.keyboard.type('crystal\n');
  await expect(hits(page).first()).toContainText('Mediums');
});

for (const colorScheme of ['light', 'dark'] as const) {
  test(`axe finds nothing wrong in the ${colorScheme} theme`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    for (const [path, queries] of [
      ['/credits/', ['', 'spell list', 'wand', 'd100 999']],
      ['/d20/', ['tie']],
      ['/search/', ['42 vs 35']],
      ['/lost/', ['xylophone']],
    ] as const) {
      await open(page, path);
      for (const query of queries) {
        await ask(page, query);
        expect((await new AxeBuilder({ page }).analyze()).violations, query).toEqual([]);
      }
    }
  });
}

test.describe('on a small phone', () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true });

  test('taps open, filter and follow, and everything fits a thumb', async ({ page }) => {
    await page.goto('/d20/');
    await page.locator('[data-open-search]').tap();
    await ask(page, 'divination');
    await expect(box(page)).toHaveCSS('font-size', '16px');
    for (const target of await page.locator('dialog.search :is(a, input, button):visible').all()) {
      const { x = 0, width = 0, height = 0 } = (await target.boundingBox()) ?? {};
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
      expect(x + width).toBeLessThanOrEqual(320);
    }
    await page.getByRole('radio', { name: 'Night-Haunted' }).tap();
    await hits(page).first().tap();
    await expect(page).toHaveURL('/night-haunted/rules/divination/');
  });
});

import AxeBuilder from '@axe-core/playwright';
import { expect, test } from '@playwright/test';
import { card, choose, named, offered, withSamples } from './party.ts';
import {
  answer,
  CALCULATOR_PAGES,
  clipboard,
  CLIPBOARD,
  field,
  lastRoll,
  open,
  PHONE,
  press,
  reload,
  result,
  threw,
} from './site.ts';

test.use(CLIPBOARD);

const SPELL = '/d20/calculators/spell/';

test('with no party, a calculator has no row and fetches none of its code', async ({ page }) => {
  await withSamples(page, 'd100');
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await open(page, SPELL);
  await threw(page, 3);
  expect(fetched.filter((url) => /on-calculator|index\./.test(url))).toEqual([]);
  expect((await page.locator('.party-slot').boundingBox()).height).toBe(0);
});

for (const game of ['d100', 'night-haunted', 'd20']) {
  test(`every calculator of ${game} has the party’s names, and says who rolled`, async ({ page }) => {
    await withSamples(page, game);
    for (const address of CALCULATOR_PAGES.filter((path) => path.startsWith(`/${game}/`))) {
      await open(page, address);
      const first = page.locator('button[data-character]').first();
      await first.press('Enter');
      if (await page.locator('.picks button').count()) await page.locator('.picks button').first().press('Enter');
      if (await page.locator('[data-roller][aria-disabled=true]').count()) continue;
      await page.locator('[data-roller]').press('Enter');
      await expect(lastRoll(page), address).toContainText(await first.getAttribute('data-character'));
    }
  });

  test(`${game}’s party is accessible, on its page and on the screen`, async ({ page }) => {
    const faults = async () =>
      (await new AxeBuilder({ page }).analyze()).violations.map(({ id, nodes }) => `${id} ${nodes[0].html}`);
    await withSamples(page, game);
    await page.locator('.item summary').first().click();
    expect(await faults()).toEqual([]);
    await open(page, `/${game}/screen/`);
    await page.locator('[data-roller]').press('Enter');
    await page.locator('[data-character]').first().press('Enter');
    await page.emulateMedia({ colorScheme: 'dark' });
    expect(await faults()).toEqual([]);
  });
}

test('the link shows a stranger the same numbers, and nobody’s name', async ({ page, browser }) => {
  await withSamples(page, 'd20');
  await open(page, SPELL);
  await choose(page, 'Odile', 'Charms');
  await threw(page, 3);
  await expect(page).toHaveURL(`${SPELL}?modifier=9&fatigue=winded`);
  const stranger = await (await browser.newContext()).newPage();
  await open(stranger, page.url());
  for (const reader of [page, stranger]) await expect(result(reader, 'success')).toHaveAttribute('value', '7/10');
});

test('a roll’s change shows in another tab at once, and Undo takes it back after a reload', async ({
  page,
  context,
}) => {
  await withSamples(page, 'd20');
  const [sheet, tracker] = [page, await context.newPage()];
  await open(tracker, '/d20/calculators/fatigue/');
  await choose(tracker, 'Odile', 'Charms');
  const caster = await context.newPage();
  await open(caster, SPELL);
  await choose(caster, 'Odile', 'Charms');
  await threw(caster, 3);
  await expect(lastRoll(caster)).toContainText('Saved to Odile: Fatigue from None to Winded.');
  await expect(card(sheet, 'Odile')).toContainText('Winded');
  await expect(answer(tracker)).toContainText('No worse than winded');
  await reload(caster);
  await press(caster, 'Undo');
  await expect(card(sheet, 'Odile')).toContainText('No fatigue');
  await expect(answer(tracker)).toContainText('Still fresh');
});

test('a seated character who is removed elsewhere leaves their numbers, and is rolled for no more', async ({
  page,
  context,
}) => {
  await withSamples(page, 'd20');
  const caster = await context.newPage();
  await open(caster, SPELL);
  await choose(caster, 'Odile', 'Charms');
  await press(page, 'Remove samples');
  await expect(named(caster, 'Odile')).toHaveCount(0);
  await threw(caster, 3);
  await expect(lastRoll(caster)).toContainText('Miscast 3 + 9');
  await expect(field(caster, 'modifier')).toHaveValue('9');
});

test('a spell of two hundred is found by typing', async ({ page }) => {
  await withSamples(page, 'd20');
  await page.evaluate(() => {
    for (let dc = 0; dc < 200; dc++) {
      const spell = {
        id: `s${dc}`,
        kind: 'spell',
        entries: { name: `Spell ${dc}`, skill: 'Charms', dc: `${dc % 60}` },
        version: 3,
      };
      localStorage.setItem(`arithmancy:party:d20:${spell.id}`, JSON.stringify(spell));
    }
  });
  await open(page, '/d20/screen/');
  await choose(page, 'Odile');
  const spells = page.getByRole('group', { name: 'Spellbook' }).locator('[aria-pressed]');
  await expect(spells).toHaveCount(4);
  await page.getByLabel('Find in Spellbook').fill('spell 13');
  await expect(spells).toHaveCount(11);
  await offered(page, 'Spell 137').click();
  await expect(answer(page)).toContainText('d20 + 9 against DC 17');
  await choose(page, 'Odile');
  await expect(page.getByLabel('Find in Spellbook')).toHaveValue('');
  await expect(spells).toHaveCount(4);
});

test('a closed picker takes no room or focus, and opens with the next character’s numbers', async ({ page }) => {
  await withSamples(page, 'd20');
  await open(page, SPELL);
  await choose(page, 'Odile', 'Charms');
  await expect(page.getByRole('button', { name: 'Warding' })).toHaveCount(0);
  expect(await page.locator('.picker').evaluate((picker: HTMLElement) => picker.offsetHeight)).toBe(0);
  await named(page, 'Fenn').press('Tab');
  await expect(field(page, 'modifier')).toBeFocused();
  await choose(page, 'Bram');
  await expect(offered(page, 'Warding')).toHaveText('Warding +6');
  await press(page, 'Change state');
  await choose(page, 'Bram');
  await choose(page, 'Bram');
  await expect(offered(page, 'Warding')).toBeVisible();
});

test('each character’s choices are a group of their own, and so are the calculator’s', async ({ page }) => {
  const chosen = () =>
    page.locator('[type=radio][name$=fatigue]:checked').evaluateAll((all) => all.map((e) => e.value));
  await withSamples(page, 'd20');
  for (const name of ['Odile', 'Bram']) await card(page, name).locator('> summary').click();
  await card(page, 'Odile').getByLabel('Winded').check();
  await expect.poll(chosen).toEqual(['winded', 'none']);
  await open(page, SPELL);
  await choose(page, 'Odile');
  await press(page, 'Change state');
  await expect.poll(chosen).toEqual(['winded', 'winded']);
});

test('a party moves nothing below its names, and the toast stays in the window', async ({ page }) => {
  const tops = () =>
    page.evaluate(() => {
      const top = (selector) => document.querySelector(selector).getBoundingClientRect().top;
      const below = ['.results', '.about', '.pager', 'footer'].map((each) => top(each) - top('.outlook'));
      return [...below, top('.toast')].map(Math.round);
    });
  await open(page, SPELL);
  const without = await tops();
  await withSamples(page, 'd20');
  await open(page, SPELL);
  await expect(named(page, 'Odile')).toBeVisible();
  expect(await tops()).toEqual(without);
});

test('the log says who rolled, and copies for chat in the order of play', async ({ page }) => {
  await withSamples(page, 'd20');
  await open(page, '/d20/screen/');
  await choose(page, 'Odile', 'Charms');
  await threw(page, 12);
  await choose(page, 'Bram', 'Warding');
  await threw(page, 9);
  await press(page, 'Copy rolls');
  expect((await clipboard(page)).split('\n')).toEqual([
    'Odile (Charms) · Spell casting odds · d20 + 9 against DC 15 · d20: 12 · Success. 12 + 9 = 21, against DC 15. The spell is cast.',
    'Bram (Warding) · Spell casting odds · d20 + 6 against DC 15 · d20: 9 · Success. 9 + 6 = 15, against DC 15. The spell is cast.',
  ]);
});

test('the log copies as many rolls as fit a message, though it shows fewer', async ({ page }) => {
  await open(page, '/d20/screen/');
  await page.evaluate(() => {
    for (let at = 10; at < 90; at++) {
      const id = `${Date.UTC(2026, 0, 1, 12).toString(36)}-${at}`;
      localStorage[`arithmancy:roll:d20:${id}`] = JSON.stringify({ id, line: `${at}`.padEnd(39, 'x'), version: 3 });
    }
  });
  await reload(page);
  await press(page, 'Copy rolls');
  // Fifty lines of 39 characters, with their 49 breaks, make 1,999.
  const lines = (await clipboard(page)).split('\n');
  expect([lines.length, lines[0].slice(0, 2), lines.at(-1).slice(0, 2)]).toEqual([50, '40', '89']);
});

test('a pick that opens another calculator leaves the focus on the name', async ({ page }) => {
  await withSamples(page, 'night-haunted');
  await open(page, '/night-haunted/screen/');
  for (const [pick, calculator] of [
    ['Injury', 'injury'],
    ['Athletics', 'roll'],
    ['Injury', 'injury'],
  ]) {
    await choose(page, 'Corm', pick);
    await expect(page.locator(`[data-calculator="night-haunted/${calculator}"]`)).toBeVisible();
    await expect(named(page, 'Corm')).toBeFocused();
  }
});

test('Deselect leaves the focus on the name, and its Undo leaves the picker closed', async ({ page }) => {
  await withSamples(page, 'd20');
  await open(page, SPELL);
  await choose(page, 'Bram', 'Warding');
  await threw(page, 15);
  await choose(page, 'Bram');
  await press(page, 'Deselect');
  await expect(named(page, 'Bram')).toBeFocused();
  await press(page, 'Undo');
  await expect(named(page, 'Bram')).toHaveAttribute('aria-pressed', 'true');
  await expect(page.locator('.picker')).toBeHidden();
});

test('a new GM screen starts from the tab that was played, not from an idle one that followed it', async ({
  page,
  context,
}) => {
  await withSamples(page, 'd20');
  await open(page, '/d20/screen/');
  await choose(page, 'Bram', 'Warding');
  const [played, fresh] = [await context.newPage(), await context.newPage()];
  await open(played, '/d20/screen/');
  await choose(played, 'Bram', 'Charms');
  await field(played, 'dc').fill('40');
  await threw(played, 2);
  await expect(named(page, 'Bram')).toContainText('Winded');
  // Leaving stores whatever the idle tab has yet to.
  await page.goto('/');
  await open(fresh, '/d20/screen/');
  await expect(field(fresh, 'dc')).toHaveValue('40');
  await expect(lastRoll(fresh)).toContainText('Miscast');
});

test('a Minor Injury can be rested off at full Strength', async ({ page }) => {
  await withSamples(page, 'night-haunted');
  await open(page, '/night-haunted/screen/');
  await choose(page, 'Corm', 'Injury');
  await expect(
    page.locator('[data-calculator="night-haunted/injury"] [data-character][aria-pressed=true]'),
  ).toBeVisible();
  await threw(page, 4, 6);
  await expect(named(page, 'Corm')).toContainText('Right arm minor');
  await choose(page, 'Corm', 'Rest');
  await press(page, 'Corm has rested: end Minor Injuries');
  await expect(named(page, 'Corm')).not.toContainText('minor');
  await expect(page.getByText('has rested: end')).toHaveCount(0);
});

/** Changes an entry of every item that has a name, as typing on the party's page would. */
function retype([name, entries]) {
  for (const [key, text] of Object.entries(localStorage).filter(([key]) => key.startsWith('arithmancy:party:'))) {
    const item = JSON.parse(text);
    if (item.entries.name === name)
      localStorage[key] = JSON.stringify({ ...item, entries: { ...item.entries, ...entries } });
  }
}

test('a mistyped rating is not offered as the default one', async ({ page }) => {
  await withSamples(page, 'd100');
  await page.evaluate(retype, ['Craft', { rating: '3o' }]);
  await open(page, '/d100/screen/');
  await choose(page, 'Tobias');
  await expect(offered(page, 'Craft').first()).toHaveText('Craft needs mending');
  await expect(offered(page, 'Search').first()).toHaveText('Search 25');
});

/** Whether each digit in an element is drawn to the right of every Hebrew letter. */
function endsOnTheRight(element) {
  const lefts = { letters: [], digits: [] };
  for (const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT); walker.nextNode();) {
    for (const { 0: mark, index } of walker.currentNode.data.matchAll(/[א-ת\d]/g)) {
      const range = new Range();
      range.setStart(walker.currentNode, index);
      range.setEnd(walker.currentNode, index + 1);
      lefts[/\d/.test(mark) ? 'digits' : 'letters'].push(range.getBoundingClientRect().left);
    }
  }
  return lefts.letters.length > 0 && lefts.digits.every((left) => left > Math.max(...lefts.letters));
}

test('a number stays after a name in Hebrew', async ({ page }) => {
  await withSamples(page, 'd100');
  await page.evaluate(retype, ['Craft', { name: 'חיפוש' }]);
  await page.evaluate(retype, ['Tobias', { name: 'דנה' }]);
  await open(page, '/d100/calculators/check/');
  expect(await named(page, 'דנה').locator('small').evaluate(endsOnTheRight)).toBe(true);
  await choose(page, 'דנה', 'חיפוש');
  await threw(page, 81);
  await expect(lastRoll(page)).toContainText('דנה\u200E (חיפוש\u200E): 81');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('rules, tables and rolls are each one tap from play, and Back returns to it', async ({ page }) => {
    await open(page, '/d20/screen/');
    await threw(page, 3);
    for (const [link, pane] of [
      ['Rules', '#rules'],
      ['Tables', '#tables'],
      ['Rolls', '#roll-log'],
    ]) {
      await page.locator('.panes').getByRole('link', { name: link }).tap();
      await expect(page.locator(pane)).toBeInViewport();
      await expect(page.locator('#play')).toBeHidden();
      await page.goBack();
      await expect(lastRoll(page)).toBeInViewport();
    }
  });

  test('every calculator opens on the screen, which still shows the last result', async ({ page }) => {
    await open(page, '/night-haunted/screen/');
    await threw(page, 9);
    for (const address of CALCULATOR_PAGES.filter(
      (path) => path.startsWith('/night-haunted/') && !path.endsWith('/roll/'),
    )) {
      const name = address.split('/')[3];
      await page.getByLabel('Calculator', { exact: true }).selectOption(name);
      await expect(page.locator(`[data-calculator="night-haunted/${name}"][data-live] [data-roller]`)).toBeInViewport();
      await expect(page.getByText('Last roll: The core roll · Success')).toBeInViewport();
    }
  });

  test('full storage is said above the picks, with its buttons in reach', async ({ page }) => {
    await withSamples(page, 'night-haunted');
    await open(page, '/night-haunted/screen/');
    await page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException('Full', 'QuotaExceededError');
      };
    });
    await named(page, 'Corm').tap();
    const backUp = await page.getByRole('button', { name: 'Download a backup' }).boundingBox();
    expect(backUp.y + backUp.height).toBeLessThan((await page.locator('.picker').boundingBox()).y);
    expect(backUp.y + backUp.height).toBeLessThan((await page.locator('.rolling').boundingBox()).y);
  });

  test('a double tap on a name fills it in once', async ({ page }) => {
    await withSamples(page, 'd100');
    await open(page, '/d100/calculators/check/');
    await named(page, 'Maeve').dblclick();
    await expect(offered(page, 'Sneak')).toBeVisible();
  });
});

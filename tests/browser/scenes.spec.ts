import { expect, test, type Page } from '@playwright/test';
import {
  button,
  field,
  lastRoll as outcome,
  logOf,
  open,
  option,
  PHONE,
  reload,
  result,
  standing,
  threw as typed,
  unfold,
} from './site.ts';

// A short scene in each game, played by thumb through every tool, with a reload after each roll and a second tab open.
test.use(PHONE);

async function threw(page: Page, ...dice: (number | string)[]) {
  await typed(page, ...dice);
  await reload(page);
}

test('d100: a new character mends a broom and wins a scuffle', async ({ page }) => {
  const log = await logOf(page, 'd100');
  await open(page, '/d100/calculators/character/?body=25&agility=25');
  await expect(result(page, 'points-left')).toHaveAttribute('value', '-20');
  await expect(page.locator('.answer')).toContainText('only one may be');
  await threw(page, 2, 20, 11, 11, 11, 11);
  await expect(page.locator('.answer')).toContainText('96');
  await button(page, 'Swap Body with Agility').tap();
  await expect(field(page, 'body')).toHaveValue('25');
  await expect(field(page, 'agility')).toHaveValue('7');

  await open(page, '/d100/calculators/dice/?die=d5');
  await threw(page, 7);
  await expect(outcome(page)).toContainText('d5: 4');

  await open(page, '/d100/calculators/check/');
  await button(page, 'Lower Difficulty').tap();
  await button(page, 'Raise Helpers').tap();
  await expect(page.locator('.answer')).toContainText('You need 47 or under: 48%');

  await open(page, '/d100/calculators/extended/');
  await threw(page, 4);
  await threw(page, 80);
  await expect(standing(page)).toContainText('3 of 5 degrees after 2 rolls');
  await threw(page, 20);
  await expect(standing(page)).toContainText('Finished');

  await open(page, '/d100/calculators/opposed/');
  await expect(page.locator('.advice')).toContainText('Both fail 36%');
  await threw(page, 11, '05');
  await expect(outcome(page)).toContainText(/Defender wins.*the lower roll wins/);

  await open(page, '/d100/calculators/party/');
  await button(page, 'Add a member').tap();
  await field(page, 'score').last().fill('20');
  await expect(result(page, 'suggested')).toHaveAttribute('value', '30');
  await button(page, 'Use Difficulty +30').tap();
  await expect(result(page, 'average')).toHaveText('62%');
  await expect(log).toHaveCount(6);
});

test('Night-Haunted: a seer charts a raid, and it ends in a curse', async ({ page }) => {
  const log = await logOf(page, 'night-haunted');
  await open(page, '/night-haunted/calculators/star-chart/');
  await threw(page, 9, 4, 11);
  await expect(page.locator('.answer')).toContainText('2 of 3');
  await button(page, 'Tick off').tap();
  await expect(page).toHaveURL(/chart=9\+4\+11&used=1/);
  await page.reload();
  await expect(page.locator('.rows .done')).toHaveCount(1);

  await open(page, '/night-haunted/calculators/divination/');
  await option(page, 'medium', 'crystal').tap();
  await unfold(page);
  await option(page, 'subject', 'hogwarts').tap();
  await expect(page.locator('.warnings')).toContainText('Presence');
  await threw(page, '3+3', 5);
  await expect(outcome(page)).toContainText(/Mixed success.*3 turns/);
  await option(page, 'subject', 'destroy').tap();
  await expect(page.locator('.warnings')).toContainText('retires');

  await open(page, '/night-haunted/calculators/party/?name=Odile&score=2&name=Maud&score=0');
  await threw(page, 5, 5);
  await expect(outcome(page)).toContainText(/Odile: Success.*Maud: Failure/);

  await open(page, '/night-haunted/calculators/roll/');
  await option(page, 'danger', 'deadly').tap();
  await threw(page, 6);
  await expect(outcome(page)).toContainText(/Mixed success.*at a cost/);

  await open(page, '/night-haunted/calculators/unforgivable/?curse=avada-kedavra&hogwarts=1');
  await threw(page, 8);
  await expect(outcome(page)).toContainText(/The curse lands.*Gain 1 Shadow.*Presence/);
  await expect(log).toHaveCount(5);
});

test('d20: a duel, a miscast and a rest', async ({ page }) => {
  const log = await logOf(page, 'd20');
  await open(page, '/d20/calculators/spell-card/');
  await field(page, 'name').fill('Tickle');
  await field(page, 'critical').fill('3');
  await expect(page.locator('.sheet')).toContainText(/Tickle.*1–4 on the die.*5–7 on the die/);

  await open(page, '/d20/calculators/spell/?modifier=3&dc=26');
  await threw(page, 20, 13);
  await expect(outcome(page)).toContainText(/^Success.*13 \+ 3 \+ 10 = 26/);

  await open(page, '/d20/calculators/opposed/');
  await threw(page, 14, 11);
  await expect(outcome(page)).toContainText(/Second wins.*higher modifier/);

  await open(page, '/d20/calculators/duel/');
  await threw(page, 14, 11, 3);
  await expect(outcome(page)).toContainText(/Both deflected.*goes east/);

  await open(page, '/d20/calculators/fatigue/');
  await threw(page, 3);
  await expect(standing(page)).toContainText('Winded (−1) after 1 cast');
  await threw(page, 2);
  await button(page, 'Undo').tap();
  await expect(standing(page)).toContainText('Winded (−1) after 1 cast');

  await open(page, '/d20/calculators/recovery/?fatigue=winded');
  await threw(page, 9);
  await threw(page, 10);
  await expect(standing(page)).toContainText('Clear after 20 minutes');

  await open(page, '/d20/calculators/party/');
  await button(page, 'Roll for everyone').tap();
  await expect(outcome(page)).toContainText('of 1 passed');
  await expect(log).toHaveCount(7);
});

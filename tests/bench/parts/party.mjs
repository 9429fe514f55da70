import { setTimeout as sleep } from 'node:timers/promises';
import { ms, table, verdict } from '../report.mjs';
import { median } from '../samples.mjs';

const LIMIT_MS = 50;
/** A quick tap. Playwright's own lifts the finger as it lands, so it would time the page's answer to both. */
const PRESS_MS = 60;
const ROOT = '[data-calculator]';
const FULL = { characters: 12, spells: 200, rolls: 2000 };

/** Runs in the page: copies the sample party and its one roll until the table is as full as it can be. */
function fillTable([game, { characters, spells, rolls }]) {
  const stored = (start) =>
    Object.keys(localStorage)
      .filter((key) => key.startsWith(`arithmancy:${start}:${game}:`))
      .map((key) => JSON.parse(localStorage[key]));
  const store = (start, record) =>
    localStorage.setItem(`arithmancy:${start}:${game}:${record.id}`, JSON.stringify(record));
  const [items, [roll]] = [stored('party'), stored('roll')];
  for (let copy = 1; copy < characters / 4; copy++) {
    for (const { id, owner, entries, ...rest } of items) {
      const name = owner ? entries.name : `${entries.name} ${copy}`;
      store('party', {
        ...rest,
        id: `z${copy}${id}`,
        owner: owner && `z${copy}${owner}`,
        entries: { ...entries, name },
      });
    }
  }
  const kind = document.querySelector('[aria-label=Spellbook]') && 'spell';
  for (let at = 0; kind && at < spells; at++) {
    const entries = {
      name: `Spell ${at}`,
      skill: 'Charms',
      dc: `${10 + (at % 20)}`,
      description: 'Words. '.repeat(60),
    };
    store('party', { id: `zz${at}`, kind, entries, version: roll.version });
  }
  for (let at = 1; at < rolls; at++) store('roll', { ...roll, id: `${(parseInt(roll.id, 36) - at).toString(36)}-a` });
}

/** Waits for the last roll to land, as a GM who reads it does, and then watches for an event. */
async function watchFor(page, event) {
  await page.evaluate(() => Promise.allSettled(document.getAnimations().map(({ finished }) => finished)));
  await page.evaluate((watched) => void (bench.pending = bench.lastRepaint(...watched)), [ROOT, event]);
}

/** Presses a button by the keyboard, and gives the time until the calculator's last repaint. */
async function timePress(page, button) {
  await button.focus();
  await watchFor(page, 'keydown');
  await page.keyboard.press('Enter');
  return page.evaluate(async () => (await bench.pending) - bench.seen.keyAt);
}

/** The same from a finger's lifting, which adds the browser's time to make a click of it. */
async function timeTouch(page, button) {
  await button.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await button.boundingBox();
  const session = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  await watchFor(page, 'click');
  await touch('touchStart', [{ x: x + width / 2, y: y + height / 2 }]);
  await sleep(PRESS_MS);
  await touch('touchEnd', []);
  return page.evaluate(async () => (await bench.pending) - bench.seen.liftedAt);
}

/** A name that is not chosen. A planner fills up, and then its last member comes and goes. */
async function nextName(page, run) {
  const free = await page.locator('[data-character][aria-pressed=false]').all();
  return free[run % Math.min(4, free.length)] ?? page.locator('[data-character]').last();
}

/** Runs in the page. Left to tire, casters would fall unconscious, and a planner would be timed without them. */
function restoreParty(stored) {
  for (const [key, text] of stored) {
    if (localStorage[key] === text) continue;
    localStorage[key] = text;
    dispatchEvent(new StorageEvent('storage', { key }));
  }
}

/** The median times for a name, a Skill and Roll in turn. */
async function timeTurns(page, runs, timeName) {
  const [names, picks, rolls] = [[], [], []];
  const stored = await page.evaluate(() =>
    Object.entries(localStorage).filter(([, text]) => text.includes('"kind":"character"')),
  );
  for (let run = 0; run < runs; run++) {
    names.push(await timeName(page, await nextName(page, run)));
    const offered = await page.locator('.picks button:visible').all();
    if (offered.length > 0) picks.push(await timePress(page, offered[run % Math.min(4, offered.length)]));
    rolls.push(await timePress(page, page.locator('[data-roller]')));
    await page.evaluate(restoreParty, stored);
  }
  return [names, picks, rolls].map((times) => median(times));
}

/** The median time of a page's first tap, which finds its code cold. */
async function timeFirstTap(page, runs, load) {
  const times = [];
  for (let run = 0; run < runs; run++) {
    await load();
    times.push(await timeTouch(page, await nextName(page, 0)));
  }
  return median(times);
}

export async function party({ sites: [ours], games, visit, runs }) {
  const rows = [];
  for (const { id } of games) {
    await visit(ours, `/${id}/party/`, { slow: false }, async ({ page, settle }) => {
      const go = (path) => page.goto(new URL(`/${id}/${path}`, page.url()).href).then(() => settle());
      await page.getByRole('button', { name: 'Try a sample party' }).click();
      await go('screen/');
      await page.locator('[data-roller]').click();
      const main = (await page.locator(ROOT).getAttribute('data-calculator')).split('/')[1];
      await go('party/');
      await page.evaluate(fillTable, [id, FULL]);

      async function measure(path, label = '') {
        const load = () => go('party/').then(() => go(path));
        const first = await timeFirstTap(page, runs, load);
        await load();
        const [key, pick, roll] = await timeTurns(page, runs, timePress);
        const [touch] = await timeTurns(page, runs, timeTouch);
        const rolled = await page.locator('[data-roll] bdi').count();
        rows.push([
          `\`/${id}/${path}\`${label}`,
          String(rolled || 1),
          ms(touch),
          verdict(touch < LIMIT_MS),
          ...[first, key, pick, roll].map((time) => ms(time)),
        ]);
      }
      for (const path of ['screen/', `calculators/${main}/`, 'calculators/party/']) await measure(path);
      await go('screen/');
      await page.getByLabel('Calculator', { exact: true }).selectOption('party');
      await measure('screen/', ', its planner');
    });
  }
  return [
    `### A full table: ${FULL.characters} characters, ${FULL.spells} spells where a game has them, ${FULL.rolls} rolls`,
    table(
      [
        'Page',
        'Last rolled for',
        'A tap on a name',
        `Under ${LIMIT_MS} ms`,
        'The first tap',
        'A name, by key',
        'A Skill',
        'Roll',
      ],
      rows,
    ),
  ];
}

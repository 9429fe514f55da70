import { pagesOf } from '../addresses.mjs';
import { ms, table, verdict } from '../report.mjs';
import { highest, median } from '../samples.mjs';

const LIMIT_MS = { opening: 50, unfolded: 100 };
const ROOT = '[data-calculator]';

async function showEverything(page) {
  await page.evaluate((root) => {
    for (const fold of document.querySelectorAll(`${root} details`)) fold.open = true;
    [...document.querySelectorAll(`${root} button`)].find(({ textContent }) => textContent === 'Pin this')?.click();
  }, ROOT);
}

/** One number box for each field. A calculator with none is worked by its first choice or toggle. */
async function controlsOf(page) {
  const boxes = page.locator(`${ROOT} .stepper input[name]:visible`);
  const names = new Set(await boxes.evaluateAll((all) => all.map(({ name }) => name)));
  if (names.size === 0)
    return [await page.locator(`${ROOT} input:is([type=radio], [type=checkbox])`).first().getAttribute('name')];
  return [...names];
}

/** Times an arrow key, or gives nothing if the value was at the end of its range and stayed there. */
async function timeStep(page, key) {
  const value = () => page.evaluate(() => `${document.activeElement.value} ${document.activeElement.checked}`);
  const before = await value();
  await page.evaluate((root) => void (bench.pending = bench.lastRepaint(root)), ROOT);
  await page.keyboard.press(key);
  const time = await page.evaluate(async () => (await bench.pending) - bench.seen.keyAt);
  return (await value()) === before ? undefined : time;
}

/** Steps to a new value each time, where the range has room, so that no remembered result flatters the figure. */
async function timeControl(page, name, runs) {
  const control = page.locator(`${ROOT} input[name="${name}"]`).first();
  const start = await control.inputValue();
  const type = await control.getAttribute('type');
  const keys = type === 'checkbox' ? ['Space'] : ['ArrowDown', 'ArrowUp'];
  const taken = [];
  await control.focus();
  for (let tries = 0; taken.length < runs; tries++) {
    if (tries > 3 * runs) throw new Error(`The arrow keys do not change “${name}” at ${page.url()}.`);
    const time = await timeStep(page, keys[0]);
    if (time === undefined) keys.reverse();
    else taken.push(time);
  }
  if (!type) await control.fill(start);
  return { name, time: median(taken) };
}

async function slowestControl(page, runs) {
  const controls = [];
  for (const name of await controlsOf(page)) controls.push(await timeControl(page, name, runs));
  return highest(controls, 'time')[0];
}

export async function input({ sites: [ours], games, visit, runs }) {
  const rows = [];
  for (const { tools, heaviest } of (await pagesOf(ours, games)).filter(({ kind }) => kind === 'calculator')) {
    await visit(ours, heaviest, { slow: false }, async ({ page, settle }) => {
      await page.locator(`${ROOT}[data-live]`).waitFor();
      if (await page.locator('[aria-invalid=true]').count()) throw new Error(`${page.url()} has a bad value.`);
      await settle();
      const plain = await slowestControl(page, runs);
      // Twice, since a fold can hold another.
      await showEverything(page);
      await settle();
      await showEverything(page);
      await settle();
      const unfolded = await slowestControl(page, runs);
      const judged = ({ time }, limit) => [ms(time), verdict(time < limit)];
      rows.push([
        `\`${tools[0]}\``,
        `\`${plain.name}\``,
        ...judged(plain, LIMIT_MS.opening),
        ...judged(unfolded, LIMIT_MS.unfolded),
      ]);
    });
  }
  const [opening, unfolded] = Object.values(LIMIT_MS).map((limit) => `Under ${limit} ms`);
  return [
    '### Changing an input to paint',
    table(['Calculator', 'Slowest field', 'As it opens', opening, 'All unfolded and pinned', unfolded], rows),
  ];
}

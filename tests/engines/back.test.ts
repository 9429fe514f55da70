import { expect } from 'vitest';
import { test } from './engine.ts';
import type { Tab } from './tab.ts';

/** Leaves the page for another, does something there, and comes Back to the first as the page cache kept it. */
async function awayAndBack(tab: Tab, address: string, meanwhile = async () => {}): Promise<void> {
  // Browsers do not keep a page that is still fetching, or that a new service worker claims.
  await tab.untilSaved();
  await tab.run(() => addEventListener('pageshow', ({ persisted }) => (document.title = `Cached: ${persisted}`)));
  await tab.open(address);
  await meanwhile();
  await tab.run(() => void setTimeout(() => history.back()));
  await tab.shows('title', 'Cached: true');
}

test('the GM screen keeps its values, learns of rolls made meanwhile and plays on', async ({ tab }) => {
  await tab.open('/d100/screen/');
  await tab.fill('[name=rating]', 61);
  await tab.threw(7);
  await expect.poll(() => tab.count('.roll-log li')).toBe(1);
  await awayAndBack(tab, '/d100/calculators/dice/', async () => {
    await tab.threw(2);
    await expect.poll(() => tab.count('[data-roll]')).toBe(1);
  });
  await tab.shows('.roll-log li', 'd100: 2');
  expect(await tab.value('[name=rating]')).toBe('61');
  await tab.threw(90);
  await expect.poll(() => tab.count('.roll-log li')).toBe(3);
});

test('a calculator’s controls still show what its answer is for', async ({ tab }) => {
  await tab.open('/d20/calculators/spell/?wand=borrowed&dc=20');
  await awayAndBack(tab, '/credits/');
  await tab.click('button', 'Copy link');
  expect(await tab.value('[name=wand]:checked')).toBe('borrowed');
  expect(await tab.value('[name=dc]')).toBe('20');
});

import { expect } from 'vitest';
import { test } from './engine.ts';

const MISCAST = '/d20/rules/miscast/';

test('a rule is styled, switches theme and leads to the next', async ({ tab }) => {
  const paper = () => tab.run(() => getComputedStyle(document.documentElement).backgroundColor);
  await tab.open(MISCAST);
  await tab.shows('h1', 'Miscast');
  const first = await paper();
  await tab.click('.masthead [aria-pressed]');
  await expect.poll(paper).not.toBe(first);
  const second = await paper();
  await tab.click('.prose a', 'fatigue');
  await tab.shows('h1', 'Fatigue');
  expect(await paper()).toBe(second);
});

test('search finds a rule by its name and by its full text', async ({ tab }) => {
  await tab.open('/credits/');
  await tab.press('/');
  await tab.fill('dialog input[type=search]', 'miscast');
  await tab.shows('a[data-search-result]', 'Miscast');
  await tab.fill('dialog input[type=search]', 'scrape admire');
  await tab.click('a[data-search-result][href$="/d100/rules/degrees-of-success/"]:has(mark)');
  await tab.shows('h1', 'Degrees of success');
});

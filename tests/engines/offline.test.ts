import { expect } from 'vitest';
import { test } from './engine.ts';
import { nextRelease } from './host.ts';
import { SAVING } from './tab.ts';

test('after one visit, rules, calculators and search work with the server stopped', async ({ tab, host }) => {
  await tab.open('/credits/');
  await tab.untilSaved();
  host.stop();

  await tab.open('/d20/calculators/spell/?wand=borrowed');
  await tab.shows('[data-result=success]', '45%');
  // 15 of 36 rolls reach 8.
  await tab.open('/dice/?roll=2d6%3E%3D8');
  await tab.shows('.answer', 'At least 8: 42%');
  await tab.open('/search/');
  await tab.fill('input[type=search]', 'scrape admire');
  await tab.click('a[data-search-result][href$="/d100/rules/degrees-of-success/"]:has(mark)');
  await tab.shows('h1', 'Degrees of success');
});

test('a new release waits while a page is in use, and takes over at the next link', async ({ tab, host }) => {
  await tab.open('/credits/');
  await tab.untilSaved();
  host.folder = await nextRelease('The next glossary');
  await tab.open('/glossary/');
  const isWaiting = () => tab.run(async () => (await navigator.serviceWorker.ready).waiting !== null);
  await expect.poll(isWaiting, SAVING).toBe(true);
  await tab.shows('h1', 'Glossary');

  host.stop();
  await tab.click('footer a', 'Credits');
  await tab.shows('h1', 'Credits');
  await tab.open('/glossary/');
  await tab.shows('h1', 'The next glossary');
});

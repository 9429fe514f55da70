import { expect } from 'vitest';
import { linesByPage } from '../printed.ts';
import { test } from './engine.ts';

const GAMES = ['d100', 'night-haunted', 'd20'];

test.for(GAMES)('no page of the %s book ends with a heading', async (game, { tab }) => {
  await tab.open(`/${game}/book/`);
  const headings = await tab.run(() =>
    [...document.querySelectorAll('.chapter :is(h2, h3, h4, h5)')].map((heading) => heading.textContent?.trim()),
  );
  const pages = await linesByPage(await tab.print({ format: 'A4' }));
  const chapters = pages.slice(pages.findIndex(([first]) => /^chapter 1$/i.test(first)));
  expect(chapters.length).toBeGreaterThan(5);
  expect(chapters.map((lines) => lines.at(-1)).filter((line) => headings.includes(line))).toEqual([]);
});

test.for(GAMES)('the %s GM screen takes two sheets at most, either way up', async (game, { tab }) => {
  await tab.open(`/${game}/screen/`);
  for (const landscape of [false, true]) {
    const pages = await linesByPage(await tab.print({ format: 'Letter', landscape }));
    expect(pages.length, `landscape: ${landscape}`).toBeLessThanOrEqual(2);
  }
});

import { expect, test, type Page } from '@playwright/test';
import { casesIn, idAt, type Case } from '../search/cases.ts';
import { addresses, ask, open } from './search-panel.ts';

/** For each file, the least share of its queries that must have a right answer first. */
const FLOORS = {
  'search-cases': 1,
  'kinds-of-question': 1,
  'everyday-queries': 0.95,
  'question-queries': 0.95,
  'blind-queries': 0.95,
  'in-game-questions': 0.95,
  'held-out-questions': 0.95,
  'loose-questions': 0.75,
  'off-topic': 0.85,
};

/** The first three answers, as a reader would see them. */
async function answersTo(page: Page, { query, expected }: Case): Promise<string[]> {
  // One call to the page for each of a thousand queries is much quicker than typing and looking.
  const atOnce = await page.evaluate((value) => {
    const input = Object.assign(document.activeElement as HTMLInputElement, { value });
    input.dispatchEvent(new InputEvent('input', { bubbles: true }));
    return document.querySelector('#search-hits [role=option]')?.getAttribute('href');
  }, query);
  // Nothing that comes later goes above a hit, so a right one need not wait for the full text.
  if (atOnce && expected.includes(idAt(atOnce))) return [idAt(atOnce)];
  await ask(page, query);
  const [first, ...rest] = await addresses(page.locator('#search-hits [role=option]'));
  return [first, ...rest.slice(0, 2)].map(idAt);
}

async function score(page: Page, file: string): Promise<{ share: number; report: string }> {
  const cases = casesIn(file);
  const misses: string[] = [];
  let inThree = 0;
  for (const game of new Set(cases.map((each) => each.game))) {
    await open(page, `/${game || 'credits'}/`);
    await ask(page, '');
    for (const each of cases.filter((other) => other.game === game)) {
      const answers = await answersTo(page, each);
      const place = answers.findIndex((answer) => each.expected.includes(answer));
      if (place >= 0) inThree++;
      if (place !== 0) misses.push(`${game} “${each.query}” found ${answers.join(', ')}; wanted ${each.expected}`);
    }
  }
  const first = cases.length - misses.length;
  const summary = `${file}: of ${cases.length}, ${first} right first and ${inThree} in the first three`;
  return { share: first / cases.length, report: [summary, ...misses].join('\n') };
}

const { QUESTIONS } = process.env;
const floors = QUESTIONS
  ? [[QUESTIONS, 0.95] as const]
  : Object.entries(FLOORS).map(([name, floor]) => [`tests/search/${name}.tsv`, floor] as const);

for (const [file, floor] of floors) {
  test(`${floor * 100}% of ${file} has the right answer first`, async ({ page }) => {
    test.slow();
    const { share, report } = await score(page, file);
    if (QUESTIONS) console.log(report);
    expect(share, report).toBeGreaterThanOrEqual(floor);
  });
}

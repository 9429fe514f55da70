import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { open } from './site.ts';

const cases = JSON.parse(readFileSync('tests/games/odds-cases.json', 'utf8'));
const possible = (entries) => entries.filter(([, value]) => value !== '0/1').sort();

for (const id of new Set<string>(cases.map(({ calculator }) => calculator))) {
  test(`links to ${id} show the independently worked odds, each once`, async ({ page }) => {
    for (const { query, results } of cases.filter(({ calculator }) => calculator === id)) {
      await open(page, `/${id.replace('/', '/calculators/')}/?${query}`);
      const shown = await page.$$eval('data[data-result]', (all) =>
        all.map((each) => [each.dataset.result, each.value]),
      );
      expect(possible(shown), query).toEqual(possible(Object.entries(results)));
    }
  });
}

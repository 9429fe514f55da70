import { expect, test } from '@playwright/test';
import { open } from './site.ts';

const LIMIT = 0.02;
const TWELVE = Array.from({ length: 12 }, (_, at) => `name=Pupil+${at + 1}&score=${at - 4}`).join('&');
/** Each makes its calculator much taller than the defaults that the page was first painted with. */
const LINKS = [
  '/d100/calculators/character/?method=roll&name=Imogen&body=20',
  '/night-haunted/calculators/star-chart/?wisdom=6&rank=3&chart=7+9+4+11+6+8+5+10+3',
  `/night-haunted/calculators/party/?${TWELVE}`,
];

for (const width of [375, 1280]) {
  test(`at ${width} px, a link’s values move nothing that has been shown`, async ({ page }) => {
    await page.setViewportSize({ width, height: 800 });
    // A frame is painted before each script arrives, as on a slow network.
    await page.route('**/*.js', (route) => setTimeout(() => route.continue(), 300));
    for (const address of LINKS) {
      await open(page, address);
      await expect(page.getByText('Loading…')).toHaveCount(0);
      await expect(page.getByText('The rule is')).toBeVisible();
      const shifted = await page.evaluate(async () => {
        await new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted)));
        const observer = new PerformanceObserver(() => {});
        observer.observe({ type: 'layout-shift', buffered: true });
        return observer.takeRecords().reduce((sum, { value }) => sum + value, 0);
      });
      expect.soft(shifted, address).toBeLessThan(LIMIT);
    }
  });
}

import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { expect, test } from '@playwright/test';
import { siteServer } from '../../src/cli/server.ts';
import { listen, stop } from '../listen.ts';
import { open, PHONE } from './site.ts';

const LIMIT = 0.02;
const TWELVE = Array.from({ length: 12 }, (_, at) => `name=Pupil+${at + 1}&score=${at - 4}`).join('&');
/** Each makes its calculator much taller than the defaults that the page was first painted with. */
const LINKS = [
  '/d100/calculators/character/?method=roll&name=Imogen&body=20',
  '/night-haunted/calculators/star-chart/?wisdom=6&rank=3&chart=7+9+4+11+6+8+5+10+3',
  `/night-haunted/calculators/party/?${TWELVE}`,
];

/** Runs in the page. */
async function totalShift() {
  await new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted)));
  const observer = new PerformanceObserver(() => {});
  observer.observe({ type: 'layout-shift', buffered: true });
  return observer.takeRecords().reduce((sum, { value }) => sum + value, 0);
}

for (const width of [375, 1280]) {
  test(`at ${width} px, a link’s values move nothing that has been shown`, async ({ page }) => {
    await page.setViewportSize({ width, height: 800 });
    // A frame is painted before each script arrives, as on a slow network.
    await page.route('**/*.js', (route) => setTimeout(() => route.continue(), 300));
    for (const address of LINKS) {
      await open(page, address);
      await expect(page.getByText('Loading…')).toHaveCount(0);
      await expect(page.getByText('The rule is')).toBeVisible();
      expect.soft(await page.evaluate(totalShift), address).toBeLessThan(LIMIT);
    }
  });
}

for (const game of ['d100', 'night-haunted', 'd20']) {
  test(`the GM screen of ${game} moves nothing when it arrives in pieces`, async ({ page }) => {
    const site = siteServer('dist');
    const server = createServer(async (request, response) => {
      if (request.url !== `/${game}/screen/`) return site.emit('request', request, response);
      response.writeHead(200, { 'content-type': 'text/html' });
      const html = readFileSync(`dist${request.url}index.html`, 'utf8');
      for (const piece of html.split(/(?=<fieldset class="workings"|<div class="rolling"|<div id="roll-log")/)) {
        response.write(piece);
        await new Promise((next) => setTimeout(next, 200));
      }
      response.end();
    });
    await page.setViewportSize(PHONE.viewport);
    await open(page, `${await listen(server)}/${game}/screen/`);
    stop(server);
    expect(await page.evaluate(totalShift)).toBeLessThan(LIMIT);
  });
}

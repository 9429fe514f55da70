import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from '@playwright/test';
import { siteServer } from '../../src/cli/server.ts';
import { listen, stop } from '../listen.ts';
import { open } from './site.ts';

const LIMIT = 0.02;
const PIECE_BYTES = 400;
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

/** Serves the site, but sends one page's body a little at a time, as a poor connection does. */
function trickling(path) {
  const site = siteServer('dist');
  return createServer(async (request, response) => {
    if (request.url !== path) return site.emit('request', request, response);
    const html = readFileSync(`dist${path}index.html`);
    const start = html.indexOf('<main');
    response.writeHead(200, { 'content-type': 'text/html' }).write(html.subarray(0, start));
    for (let at = start; at < html.length; at += PIECE_BYTES) {
      await sleep(30);
      response.write(html.subarray(at, at + PIECE_BYTES));
    }
    response.end();
  });
}

for (const [path, width] of [
  ['/', 1280],
  ['/compare/', 1280],
  ['/night-haunted/calculators/roll/', 375],
  ['/d100/screen/', 375],
  ['/night-haunted/screen/', 375],
  ['/d20/screen/', 375],
]) {
  test(`at ${width} px, ${path} moves nothing when it arrives in pieces`, async ({ page }) => {
    const server = trickling(path);
    await page.setViewportSize({ width, height: 800 });
    await open(page, `${await listen(server)}${path}`);
    stop(server);
    expect(await page.evaluate(totalShift)).toBeLessThan(0.001);
  });
}

import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { launchOptions } from '../../../scripts/browser.mjs';
import { makeCertificate } from './certificate.mjs';
import { probe } from './probe.mjs';
import { BLANK, serve } from './server.mjs';

export const CPU_SLOWDOWN = 4;
export const PHONE = { viewport: { width: 375, height: 812 }, isMobile: true, hasTouch: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };
const QUIET_MS = 1000;

/** Waits until nothing but offline caching has used the network for a while. */
async function idle(requests, quiet) {
  const start = performance.now();
  const lastUse = () => Math.max(start, ...requests.map(({ kind, endedAt }) => (kind === 'offline' ? 0 : endedAt)));
  while (performance.now() - lastUse() < quiet) await sleep(50);
}

export async function startBrowser(options) {
  const certificate = await makeCertificate();
  // Trusts that one certificate. Ignoring the error instead would turn the cache off.
  const args = [...launchOptions.args, `--ignore-certificate-errors-spki-list=${certificate.fingerprint}`];
  const browser = await chromium.launch({ ...launchOptions, args });

  /** Opens a page as a new reader, with a server and a cache of their own, and calls `use` once it is idle. */
  async function visit(site, path, { device = PHONE, slow = true, http1 = options.http1, saveData, early }, use) {
    const server = await serve(site.dist, { certificate, http1, slow });
    // On a fast link, offline caching would compete with what is being timed.
    const context = await browser.newContext({ ...device, serviceWorkers: slow ? 'allow' : 'block' });
    try {
      const page = await context.newPage();
      await page.addInitScript(`(${probe})(); (${early ?? (() => {})})();`);
      // Starts the renderer first, so that its start-up is not timed and the slowdown holds from the first byte.
      await page.goto(server.origin + BLANK);
      const session = await context.newCDPSession(page);
      await session.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
      if (saveData) await session.send('Emulation.setDataSaverOverride', { dataSaverEnabled: true });
      const response = await page.goto(server.origin + path);
      if (!response.ok()) throw new Error(`${site.name} has no page at ${path}.`);
      const settle = (quiet = slow ? QUIET_MS : QUIET_MS / 2) => idle(server.requests, quiet);
      await settle();
      return await use({ page, requests: server.requests, settle });
    } finally {
      await context.close();
      server.close();
    }
  }

  return { visit, version: browser.version(), close: () => browser.close() };
}

/** Presses a real key, and gives the time in the page from then until `selector` has been repainted. */
export async function timeKey(page, key, selector, property) {
  await page.evaluate((watched) => void (bench.pending = bench.repainted(...watched)), [selector, property]);
  await page.keyboard.press(key);
  return page.evaluate(async () => (await bench.pending) - bench.seen.keyAt);
}

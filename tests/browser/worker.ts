import { createServer, type IncomingMessage } from 'node:http';
import { expect, test as base, type Page } from '@playwright/test';
import { siteServer } from '../../src/cli/server.ts';
import { listen, stop } from '../listen.ts';

export interface Network {
  readonly origin: string;
  /** Every request that has reached it. */
  readonly asked: IncomingMessage[];
  /** What goes wrong with a request, if anything. */
  fault(url: string): 'hang' | 'drop' | number | false;
  stop(): void;
}

/** The built site behind a network that a test can break. Playwright's own routes turn the browser's cache off. */
export const test = base.extend<{ network: Network }>({
  // eslint-disable-next-line no-empty-pattern
  network: async ({}, use) => {
    const site = siteServer('dist');
    const server = createServer((request, response) => {
      network.asked.push(request);
      const fault = network.fault(request.url ?? '');
      if (fault === false) site.emit('request', request, response);
      else if (fault === 'drop') response.destroy();
      else if (fault !== 'hang') response.writeHead(fault).end('Not now.');
    });
    const network: Network = { origin: await listen(server), asked: [], fault: () => false, stop: () => stop(server) };
    await use(network);
    network.stop();
  },
});

/** Waits until the whole site is stored. */
export async function untilCached(page: Page): Promise<void> {
  await expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state), { timeout: 80_000 })
    .toBe('activated');
  await expect(page.locator('.offline')).toHaveText('Ready for offline use.');
}

/** Searches for words that only a rule's full text has, so that Pagefind must answer. */
export async function searchFullText(page: Page, base: string = '/'): Promise<void> {
  await page.keyboard.press('Control+k');
  await page.locator('dialog input[type=search]').fill('scrape admire');
  await expect(
    page.locator(`a[data-search-result][href$="${base}d100/rules/degrees-of-success/"] mark`).first(),
  ).toBeVisible();
}

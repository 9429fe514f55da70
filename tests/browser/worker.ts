import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { once } from 'node:events';
import { expect, type Page } from '@playwright/test';

/** Starts a server on loopback, and gives its origin. */
export async function listen(server: Server): Promise<string> {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

export function stop(server: Server): void {
  server.close();
  server.closeAllConnections();
}

/** Waits until the whole site is stored. */
export async function untilCached(page: Page): Promise<void> {
  await expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state), { timeout: 80_000 })
    .toBe('activated');
}

/** Searches for words that only a rule's full text has, so that Pagefind must answer. */
export async function searchFullText(page: Page, base: string = '/'): Promise<void> {
  await page.keyboard.press('Control+k');
  await page.locator('dialog input[type=search]').fill('scrape admire');
  await expect(
    page.locator(`a[data-search-result][href$="${base}d100/rules/degrees-of-success/"] mark`).first(),
  ).toBeVisible();
}

import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import { open, press } from './site.ts';

export const named = (page: Page, name: string) => page.locator(`button[data-character="${name}"]`);
export const card = (page: Page, name: string) => page.locator(`[data-item="${name}"]`);
export const cards = (page: Page) => page.locator('.item > summary b');
export const offered = (page: Page, label: string) =>
  page.locator('.picks button', { has: page.getByText(label, { exact: true }) });

export async function withSamples(page: Page, game: string) {
  await open(page, `/${game}/party/`);
  await press(page, 'Try a sample party');
  await expect(cards(page)).toHaveCount(4);
}

/** Fills in a character, and what they roll, by the keyboard. */
export async function choose(page: Page, name: string, pick?: string) {
  await named(page, name).press('Enter');
  if (pick) await offered(page, pick).first().press('Enter');
}

export async function downloaded(page: Page, button: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, button)]);
  return readFileSync(await download.path(), 'utf8');
}

export async function chooseFile(page: Page, text: string | Buffer) {
  await page
    .locator('[type=file]')
    .setInputFiles({ name: 'backup.json', mimeType: 'application/json', buffer: Buffer.from(text) });
}

import { readdirSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';

export const PHONE = { viewport: { width: 375, height: 700 }, hasTouch: true };
export const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };

/** The address of every built page. */
export function builtAddresses() {
  return (readdirSync('dist', { recursive: true }) as string[])
    .map((path) => `/${path.replaceAll('\\', '/')}`)
    .filter((path) => path.endsWith('/index.html'))
    .map((path) => path.replace(/index\.html$/, ''))
    .sort();
}

export const CALCULATOR_PAGES = builtAddresses().filter((path) => /calculators\/.+/.test(path));

/** One page of every kind, other than the calculators' own. */
export const KINDS_OF_PAGE = [
  '/',
  '/d100/',
  '/night-haunted/divination/',
  '/d20/rules/miscast/',
  '/d20/rules/magical-skill-check/',
  '/d20/calculators/',
  '/d20/rulings/',
  '/d100/screen/',
  '/night-haunted/book/',
  '/compare/',
  '/glossary/',
  '/credits/',
  '/search/',
  '/404.html',
];

/** Opens a page and waits until its forms respond. */
export async function open(page: Page, address: string) {
  await page.goto(address);
  await expect(page.locator(':is([data-calculator], .table-rulings):not([data-live])')).toHaveCount(0);
}

export const field = (page: Page, name: string) => page.locator(`main [name="${name}"]`);
export const option = (page: Page, name: string, value: string) => page.locator(`[name="${name}"][value="${value}"]`);
export const result = (page: Page, key: string) => page.locator(`[data-result="${key}"]`);
export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
export const clipboard = (page: Page) => page.evaluate(() => navigator.clipboard.readText());

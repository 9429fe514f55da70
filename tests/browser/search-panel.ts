import { expect, type Locator, type Page } from '@playwright/test';

export const box = (page: Page): Locator => page.locator('input[type=search]');
export const hits = (page: Page): Locator => page.locator('a[data-search-result]');
export const status = (page: Page): Locator => page.locator('.search [role=status]');
export const addresses = (links: Locator): Promise<(string | null)[]> =>
  links.evaluateAll((all) => all.map((link) => link.getAttribute('href')));

export async function open(page: Page, path: string = '/credits/'): Promise<void> {
  await page.goto(path);
  await page.keyboard.press('/');
  await expect(box(page)).toBeFocused();
}

/** Types a query, and waits for the full text too. */
export async function ask(page: Page, query: string): Promise<void> {
  await box(page).fill(query);
  await expect(page.locator('#search-hits')).toHaveAttribute('aria-busy', 'false');
}

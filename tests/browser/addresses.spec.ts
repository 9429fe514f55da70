import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { builtAddresses } from './site.ts';

// Readers keep these in chats and campaign notes. Add to the list; never take from it.
const released = readFileSync('tests/browser/addresses.txt', 'utf8').trim().split('\n');

test('every released address and anchor is still there', async ({ request }) => {
  for (const address of released) {
    const [path, anchor] = address.split('#');
    const response = await request.get(path);
    expect.soft(response.status(), address).toBe(200);
    if (anchor) expect.soft(await response.text(), address).toContain(`id="${anchor}"`);
  }
});

test('every page is listed in addresses.txt', () => {
  expect(builtAddresses().filter((address) => !released.includes(address))).toEqual([]);
});

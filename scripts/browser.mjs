import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import which from 'which';

const INSTALLED = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:/Program Files/Google/Chrome/Application/chrome.exe',
];

/** The browser for tests and benchmarks: CHROME_PATH, the system's, or the one that Playwright downloaded. */
export function findBrowser() {
  const system = INSTALLED.map((name) => which.sync(name, { nothrow: true })).find(Boolean);
  return process.env.CHROME_PATH ?? system ?? [chromium.executablePath()].find(existsSync);
}

export const launchOptions = {
  executablePath: findBrowser(),
  args: ['--disable-background-networking', '--disable-component-update'],
};

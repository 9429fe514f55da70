import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/browser.mjs';

const port = Number(process.env.TEST_PORT ?? 4390);

export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '*.spec.ts',
  fullyParallel: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  reporter: 'dot',
  forbidOnly: Boolean(process.env.CI),
  // Only the offline tests want every page cached behind their backs.
  use: { baseURL: `http://127.0.0.1:${port}`, launchOptions, serviceWorkers: 'block' },
  webServer: { command: `node lib/cli/main.js --port ${port}`, port },
});

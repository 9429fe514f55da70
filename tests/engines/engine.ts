import { inject, test as base } from 'vitest';
import type { Driver } from './driver.ts';
import { startHost, type Host } from './host.ts';
import { launchChromium, launchFirefox } from './puppeteer.ts';
import { tabOf, type Tab } from './tab.ts';
import { launchWebKit } from './webkit.ts';

const LAUNCHERS = { Chromium: launchChromium, Firefox: launchFirefox, WebKit: launchWebKit };

declare module 'vitest' {
  interface ProvidedContext {
    engine: keyof typeof LAUNCHERS;
  }
}

/** vitest.config.ts says which tests run in which engines. */
export const ENGINE = inject('engine');

export const test = base.extend<{ driver: Driver; host: Host; tab: Tab }>({
  driver: [
    // eslint-disable-next-line no-empty-pattern
    async ({}, use) => {
      const proxy = await startHost();
      const driver = await LAUNCHERS[ENGINE](proxy.origin);
      await use(driver);
      await driver.quit();
      proxy.stop();
    },
    { scope: 'file' },
  ],
  // eslint-disable-next-line no-empty-pattern
  host: async ({}, use) => {
    const host = await startHost();
    await use(host);
    host.stop();
  },
  tab: ({ driver, host }, use) => use(tabOf(driver, host.origin)),
});

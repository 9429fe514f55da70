import puppeteer, { type KeyInput, type LaunchOptions } from 'puppeteer-core';
import { launchOptions } from '../../scripts/browser.mjs';
import { findFirefox } from '../../scripts/engines.mjs';
import type { Driver, Launch } from './driver.ts';

async function launch(options: LaunchOptions): Promise<Driver> {
  const browser = await puppeteer.launch({
    timeout: 90_000,
    defaultViewport: { width: 1280, height: 900 },
    ...options,
  });
  const page = await browser.newPage();
  return {
    goto: async (address) => void (await page.goto(address)),
    evaluate: (expression) => page.evaluate(expression),
    click: (selector) => page.click(selector),
    async press(...keys) {
      // On a Mac, shortcuts take Command.
      const held = keys.map((key) => (key === 'Control' && process.platform === 'darwin' ? 'Meta' : key) as KeyInput);
      for (const key of held)
        await page.keyboard.down(key, { commands: held.length > 1 && key === 'v' ? ['Paste'] : [] });
      for (const key of held.reverse()) await page.keyboard.up(key);
    },
    print: (paper) => page.pdf({ ...paper, timeout: 90_000 }),
    quit: () => browser.close(),
  };
}

export const launchFirefox: Launch = (proxy) => {
  const { hostname, port } = new URL(proxy);
  return launch({
    browser: 'firefox',
    executablePath: findFirefox(),
    extraPrefsFirefox: {
      'network.proxy.type': 1,
      'network.proxy.http': hostname,
      'network.proxy.http_port': Number(port),
      'network.proxy.ssl': hostname,
      'network.proxy.ssl_port': Number(port),
    },
  });
};

/** For what Playwright cannot show: it turns the page cache off, and grants the clipboard without a tap. */
export const launchChromium: Launch = (proxy) =>
  launch({ ...launchOptions, args: [...launchOptions.args, '--no-sandbox', `--proxy-server=${proxy}`] });

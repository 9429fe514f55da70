import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { vi } from 'vitest';
import { listen } from '../listen.ts';
import type { Launch } from './driver.ts';

/** WebDriver's codes for keys that have no character. */
const KEYS = { Control: '\uE009', Enter: '\uE007', Escape: '\uE00C' };

async function freeOrigin(): Promise<string> {
  const server = createServer();
  const origin = await listen(server);
  await once(server.close(), 'close');
  return origin;
}

async function post(address: string, body: object) {
  const response = await fetch(address, {
    method: 'POST',
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(60_000),
  });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebKit: ${value.error}. ${value.message}`);
  return value;
}

/** WebKitGTK's own small browser, on a display of its own, driven through W3C WebDriver. */
export const launchWebKit: Launch = async (proxy) => {
  const origin = await freeOrigin();
  const command = [
    'xvfb-run',
    '-a',
    'dbus-run-session',
    'WebKitWebDriver',
    '--host=127.0.0.1',
    `--port=${new URL(origin).port}`,
  ];
  const env = {
    ...process.env,
    GDK_BACKEND: 'x11',
    NO_AT_BRIDGE: '1',
    LIBGL_ALWAYS_SOFTWARE: '1',
    WEBKIT_DISABLE_COMPOSITING_MODE: '1',
  };
  // In a process group of its own, so that the display and the bus end with it, even if the tests are interrupted.
  const child = spawn('timeout', ['10m', ...command], { env, detached: true, stdio: ['ignore', 'pipe', 'ignore'] });
  // They all hold its output, which closes when the last has gone. The next browser may then have the display.
  const closed = once(child.stdout.resume(), 'close');
  async function quit(): Promise<void> {
    process.kill(-(child.pid as number));
    await closed;
  }

  async function startSession(): Promise<string> {
    await vi.waitFor(() => fetch(`${origin}/status`), 60_000);
    const { host } = new URL(proxy);
    const alwaysMatch = { proxy: { proxyType: 'manual', httpProxy: host, sslProxy: host, noProxy: ['127.0.0.1'] } };
    const { sessionId } = await post(`${origin}/session`, { capabilities: { alwaysMatch } });
    return `${origin}/session/${sessionId}`;
  }
  const session = await startSession().catch((error) => quit().then(() => Promise.reject(error)));
  const send = (path: string, body = {}) => post(`${session}/${path}`, body);

  return {
    goto: (url) => send('url', { url }),
    evaluate: (expression) => send('execute/sync', { script: `return ${expression}`, args: [] }),
    async click(selector) {
      const [id] = Object.values(await send('element', { using: 'css selector', value: selector }));
      await send(`element/${id}/click`);
    },
    press(...keys) {
      const downs = keys.map((key) => ({ type: 'keyDown', value: KEYS[key] ?? key }));
      const ups = downs.map(({ value }) => ({ type: 'keyUp', value })).reverse();
      return send('actions', { actions: [{ type: 'key', id: 'keyboard', actions: [...downs, ...ups] }] });
    },
    quit,
  };
};

import { href } from '../../ui/addresses.ts';

const PAUSE = 500;

async function register(): Promise<void> {
  try {
    await (await navigator.serviceWorker.register(href('sw.js'))).update();
  } catch {
    // Offline, or the browser refuses workers or storage. The page needs neither.
  }
}

/** Caching the whole site must not compete with the page that the reader is waiting for. */
function whenUsable(): void {
  if (document.querySelector('[data-calculator]:not([data-live])')) setTimeout(whenUsable, PAUSE);
  else (window.requestIdleCallback ?? setTimeout)(register);
}

export function keepOffline(): void {
  if (import.meta.env.PROD) addEventListener('load', () => setTimeout(whenUsable, PAUSE));
}

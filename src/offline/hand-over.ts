/// <reference lib="webworker" />
import { registerRoute } from 'workbox-routing';

declare const self: ServiceWorkerGlobalScope;

/**
 * A new release takes over only when no page of the old one is open, so none loses its files or its form. A browser
 * never sees that moment in a tab that goes from page to page, so we make it, by showing a blank page in between.
 */
const BETWEEN = `<!doctype html><meta name="color-scheme" content="light dark"><title>Arithmancy</title><script>
const workers = navigator.serviceWorker;
const address = location.href;
// A reload would not scroll to the anchor, and going to the same address would do nothing else.
function carryOn() {
  history.replaceState(null, '', 'between');
  location.replace(address);
}
workers.oncontrollerchange = workers.onmessage = carryOn;
setTimeout(carryOn, 3000);
workers.controller.postMessage('between');
</script>`;

/** Set by the blank page, so that it is not sent back to itself when it carries on. */
let hasTried = false;

async function openPages(): Promise<Client[]> {
  const all = await self.clients.matchAll({ includeUncontrolled: true });
  return all.filter(({ url }) => url.startsWith(self.registration.scope));
}

/** Only now can a new tab beside an open page be told from one tab moving on. */
async function tryHandOver(blank: Client): Promise<void> {
  hasTried = true;
  const isAlone = (await openPages()).every(({ id }) => id === blank.id);
  const { waiting } = self.registration;
  if (waiting && isAlone) waiting.postMessage('take-over');
  else blank.postMessage('carry-on');
}

/** A page replaces the one before it. A download or a picture has a file's ending. */
function isPage({ pathname }: URL): boolean {
  return !/\.\w+$/.test(pathname);
}

export function handOverReleases(): void {
  registerRoute(
    ({ request, url }) => {
      if (request.mode !== 'navigate') return false;
      const isRetry = hasTried;
      hasTried = false;
      return !isRetry && self.registration.waiting !== null && isPage(url);
    },
    async () => new Response(BETWEEN, { headers: { 'Content-Type': 'text/html; charset=utf-8' } }),
  );
  self.addEventListener('message', (event) => {
    if (event.data === 'between') event.waitUntil(tryHandOver(event.source as Client));
    if (event.data === 'take-over') event.waitUntil(self.skipWaiting());
  });
}

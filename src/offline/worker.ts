/// <reference lib="webworker" />
import { NavigationRoute, registerRoute } from 'workbox-routing';
import { handOverReleases } from './hand-over.ts';
import { pathOf, storedFile, storePacks } from './stored.ts';

declare const self: ServiceWorkerGlobalScope;

/** How long the host has to begin its answer for an address that this release lacks. */
const PATIENCE = 4000;

async function notFound(event: ExtendableEvent): Promise<Response> {
  const page = await storedFile('404.html', event);
  return new Response(page?.body, { status: 404, headers: page?.headers });
}

/** The host may hold what is not stored, such as a link card. */
async function fromHost(request: Request, event: ExtendableEvent): Promise<Response> {
  const tooLong = new Promise<never>((_, reject) => setTimeout(reject, PATIENCE));
  return Promise.race([fetch(request), tooLong]).catch(() => notFound(event));
}

storePacks();
handOverReleases();
registerRoute(
  ({ url }) => pathOf(url),
  async ({ url, request, event }) => (await storedFile(pathOf(url) as string, event)) ?? fetch(request),
);
registerRoute(new NavigationRoute(({ request, event }) => fromHost(request, event)));

// The page that installed the first release can then search offline too.
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

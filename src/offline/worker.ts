/// <reference lib="webworker" />
import { matchPrecache, precacheAndRoute, type PrecacheEntry } from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';
import { handOverReleases } from './hand-over.ts';

declare const self: ServiceWorkerGlobalScope;
/** Filled in by src/build/offline.ts. */
declare const PRECACHE: PrecacheEntry[];

async function notFound(): Promise<Response> {
  const page = await matchPrecache('404.html');
  return new Response(page?.body, { status: 404, headers: { 'Content-Type': 'text/html; charset=utf-8' } });
}

handOverReleases();

precacheAndRoute(PRECACHE, {
  // No file depends on its query: calculators read theirs in the page, and Pagefind adds one to dodge caches.
  ignoreURLParametersMatching: [/^/],
  urlManipulation: ({ url }) => [new URL(`${url.origin}${url.pathname}/index.html`)],
});

// The host may hold what is not cached, such as a link card.
registerRoute(new NavigationRoute(({ request }) => fetch(request).catch(notFound)));

// The page that installed the first release can then search offline too.
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

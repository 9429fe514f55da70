/// <reference lib="webworker" />
import { PrecacheController } from 'workbox-precaching';
import { unpack, type Pack, type PackEntry } from './pack.ts';

declare const self: ServiceWorkerGlobalScope;
/** Filled in by src/build/offline.ts. */
declare const PACKS: readonly PackEntry[];

/** A download that hangs must fail, or no later attempt could begin. */
const PATIENCE = 60_000;

const ENTRIES = new Map(PACKS.flatMap((entry) => entry.paths.map((path) => [path, entry])));
const opened = new Map<PackEntry, Promise<Pack | undefined>>();
let restoring: Promise<unknown> | undefined;
const store = new PrecacheController({
  plugins: [
    {
      // The browser's own cache would keep a bad copy for the next attempt, and a good one for nothing.
      requestWillFetch: async ({ request }) =>
        new Request(request, { cache: 'no-store', priority: 'low', signal: AbortSignal.timeout(PATIENCE) }),
    },
  ],
});

/** In a private window, WebKit loses what a failed attempt stored, and then drops those files again without a word. */
async function checkStored(): Promise<void> {
  const found = await Promise.all(PACKS.map(({ url }) => store.matchPrecache(url)));
  if (found.every(Boolean)) return;
  if (!self.registration.active) await caches.delete(store.strategy.cacheName);
  throw new Error('A pack was not stored.');
}

/** Workbox fetches only the packs that it lacks, and drops the last release's when this one takes over. */
export function storePacks(): void {
  store.addToCacheList(PACKS.map(({ url, integrity }) => ({ url, integrity, revision: null })));
  self.addEventListener('install', (event) => event.waitUntil(store.install(event).then(checkStored)));
  self.addEventListener('activate', store.activate);
}

/** The path of this release's file for an address, whatever its query: calculators read theirs in the page. */
export function pathOf({ origin, pathname }: URL): string | undefined {
  const [address, { scope }] = [origin + pathname, self.registration];
  if (!address.startsWith(scope)) return undefined;
  const path = address.slice(scope.length);
  return [path, `${path}index.html`, `${path}/index.html`].find((each) => ENTRIES.has(each));
}

async function open({ url }: PackEntry): Promise<Pack | undefined> {
  return (await store.matchPrecache(url))?.json();
}

/** Given its hash, Workbox fetches and stores a pack that it lacks. */
function restorePacks(event: ExtendableEvent): Promise<unknown> {
  return Promise.allSettled(
    PACKS.map(({ url, integrity }) =>
      store.strategy.handle({ event, request: url, params: { cacheKey: store.getCacheKeyForURL(url), integrity } }),
    ),
  );
}

/** Gives nothing if the browser has thrown the pack away, and then stores the site again. */
export async function storedFile(path: string, event: ExtendableEvent): Promise<Response | undefined> {
  const entry = ENTRIES.get(path) as PackEntry;
  if (!opened.has(entry)) opened.set(entry, open(entry));
  const pack = await opened.get(entry);
  if (pack) return unpack(pack, path);
  opened.delete(entry);
  event.waitUntil((restoring ??= restorePacks(event).finally(() => (restoring = undefined))));
  return undefined;
}

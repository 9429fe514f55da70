/** `localStorage` is the device's, and every tab follows it. `sessionStorage` is one tab's. */
export type Area = 'localStorage' | 'sessionStorage';

const PREFIX = 'arithmancy:';

/** What the browser refused to store, so that this page works on where storage is blocked or full. */
export const unsaved = new Map<string, { value: string; area: Area }>();

/** Browsers throw when storage is blocked or full. */
function attempt<T>(area: Area, use: (storage: Storage) => T): T | undefined {
  try {
    return use(window[area]);
  } catch {
    return undefined;
  }
}

/** Each listener, and how the keys start that it cares about. */
const followers = new Map<() => void, string>();
const due = new Set<() => void>();

function tell(): void {
  for (const listener of due) if (due.delete(listener) && followers.has(listener)) listener();
}

/** Tells each listener once, however many keys one action changes. With no key, any may have changed. */
function announce(key?: string): void {
  if (due.size === 0) queueMicrotask(tell);
  for (const [listener, start] of followers) if (key?.startsWith(start) ?? true) due.add(listener);
}

/** Gives the empty string where nothing is stored. */
export function recall(key: string, area: Area = 'localStorage'): string {
  return unsaved.get(key)?.value ?? attempt(area, (storage) => storage.getItem(PREFIX + key)) ?? '';
}

/** Says whether it will outlast the page. An empty value forgets the key. No key is used in both areas. */
export function remember(key: string, value: string, area: Area = 'localStorage'): boolean {
  const saved = attempt(area, (storage) => {
    if (value) storage.setItem(PREFIX + key, value);
    else storage.removeItem(PREFIX + key);
    return true;
  });
  // A tab's older value would come back after a reload, in place of the newer address.
  if (!saved && area === 'sessionStorage') attempt(area, (storage) => storage.removeItem(PREFIX + key));
  if (saved || !value) unsaved.delete(key);
  else unsaved.set(key, { value, area });
  announce(key);
  return !unsaved.has(key);
}

/** The keys that start in a given way, in order. */
export function keysFrom(start: string, area: Area = 'localStorage'): string[] {
  const stored = (attempt(area, Object.keys) ?? []).filter((key) => key.startsWith(PREFIX + start));
  const held = [...unsaved.keys()].filter((key) => key.startsWith(start));
  return [...new Set([...stored.map((key) => key.slice(PREFIX.length)), ...held])].sort();
}

/** Calls back now, and whenever this page or another changes a key that starts so, until it is told to stop. */
export function followStore(listener: () => void, start: string = ''): () => void {
  followers.set(listener, start);
  listener();
  return () => followers.delete(listener);
}

/** Passes on what other tabs store, and what was stored while this page waited behind Back. */
export function watchOtherPages(): void {
  window.addEventListener('storage', ({ key }) => announce(key?.slice(PREFIX.length)));
  addEventListener('pageshow', () => announce());
}

/** `localStorage` is the device's, and every tab follows it. `sessionStorage` is one tab's. */
export type Area = 'localStorage' | 'sessionStorage';

const PREFIX = 'arithmancy:';
const CHANGE = 'arithmancy:change';

/** What this page has stored, so that it works on where storage is blocked or full. */
const written = new Map<string, { value: string; saved: boolean }>();

/** Browsers throw when storage is blocked or full. */
function attempt<T>(area: Area, use: (storage: Storage) => T): T | undefined {
  try {
    return use(window[area]);
  } catch {
    return undefined;
  }
}

let announcing = false;

/** Tells the page once, however many keys one action changes. */
function announce(): void {
  if (announcing) return;
  announcing = true;
  queueMicrotask(() => {
    announcing = false;
    dispatchEvent(new Event(CHANGE));
  });
}

/** Gives the empty string where nothing is stored. */
export function recall(key: string, area: Area = 'localStorage'): string {
  return written.get(key)?.value ?? attempt(area, (storage) => storage.getItem(PREFIX + key)) ?? '';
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
  written.set(key, { value, saved: saved ?? false });
  announce();
  return saved ?? false;
}

/** The keys that start in a given way, in order. */
export function keysFrom(start: string, area: Area = 'localStorage'): string[] {
  const stored = (attempt(area, Object.keys) ?? []).flatMap((key) =>
    key.startsWith(PREFIX) ? key.slice(PREFIX.length) : [],
  );
  return [...new Set([...stored, ...written.keys()])]
    .filter((key) => key.startsWith(start) && written.get(key)?.value !== '')
    .sort();
}

/** Calls back now, and whenever this page or another changes anything. */
export function followStore(listener: () => void): void {
  addEventListener(CHANGE, listener);
  listener();
}

/** Passes on what other tabs store, and what was stored while this page waited behind Back. */
export function watchOtherPages(): void {
  for (const type of ['storage', 'pageshow']) {
    addEventListener(type, () => {
      for (const [key, { saved }] of written) if (saved) written.delete(key);
      announce();
    });
  }
}

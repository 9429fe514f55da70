type Area = 'localStorage' | 'sessionStorage';

const PREFIX = 'arithmancy:';

/** Browsers throw when storage is blocked, which reads here as nothing stored. */
export function recall(key: string, area: Area = 'localStorage'): string {
  try {
    return window[area].getItem(PREFIX + key) ?? '';
  } catch {
    return '';
  }
}

/** Says whether it was kept. An empty value forgets the key. */
export function remember(key: string, value: string, area: Area = 'localStorage'): boolean {
  try {
    if (value) window[area].setItem(PREFIX + key, value);
    else window[area].removeItem(PREFIX + key);
    return true;
  } catch {
    return false;
  }
}

import { href } from '../../ui/addresses.ts';

/** Safari refuses more than about three changes of address a second. */
const PAUSE = 350;
let timer: ReturnType<typeof setTimeout> | undefined;

export function fromAddress(key: string): string {
  return new URLSearchParams(location.search).get(key) ?? '';
}

/** Adds no history. */
export function showInAddress(values: Readonly<Record<string, string>>): void {
  const query = `${new URLSearchParams(Object.entries(values).filter(([, value]) => value))}`;
  clearTimeout(timer);
  timer = setTimeout(() => history.replaceState(null, '', query ? `?${query}` : '.'), PAUSE);
}

/** This page's path and anchor, without the folder that the site is hosted in. */
export function pathWithinSite(): string {
  return location.pathname.replace(href(''), '') + location.hash;
}

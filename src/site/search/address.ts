import { queryInAddress, showQuery } from '../../ui/device/address-bar.ts';
import { href } from '../../ui/addresses.ts';

export function fromAddress(key: string): string {
  return new URLSearchParams(queryInAddress()).get(key) ?? '';
}

/** Adds no history. */
export function showInAddress(values: Readonly<Record<string, string>>): void {
  showQuery(`${new URLSearchParams(Object.entries(values).filter(([, value]) => value))}`);
}

/** This page's path and anchor, without the folder that the site is hosted in. */
export function pathWithinSite(): string {
  return location.pathname.replace(href(''), '') + location.hash;
}

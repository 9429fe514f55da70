import { site } from 'astro:config/server';

/** A path's full address on the host that the site is built for. */
export function absolute(path: string): string {
  return new URL(path, site).href;
}

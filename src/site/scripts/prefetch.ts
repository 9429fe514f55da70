import { href } from '../../ui/addresses.ts';

const PATHS = /\/[^"]+/g;
const SCRIPTS = /(?<=modulepreload" href=")[^"]+/g;

/** Into the browser's own cache. Unlike `rel=prefetch`, this works in Safari. */
async function prefetch(address: string): Promise<string> {
  const response = await fetch(address, { priority: 'low', headers: { Purpose: 'prefetch' } });
  return response.ok ? response.text() : '';
}

/** Fetches a file, and then all those that it names. */
async function prefetchWith(address: string, named: RegExp): Promise<unknown> {
  return Promise.allSettled((await prefetch(address)).match(named)?.map(prefetch) ?? []);
}

/** WebKit, the one engine without `rel=prefetch`, reuses a page only if it was loaded as a page. No script runs in it. */
function prefetchPage(address: string): Promise<unknown> | undefined {
  if (document.createElement('link').relList.supports('prefetch')) return prefetchWith(address, SCRIPTS);
  document.body.insertAdjacentHTML('beforeend', `<iframe hidden sandbox=allow-same-origin src="${address}">`);
}

/** What a reader is likeliest to wait for before the whole site is saved: search, and the next page with its scripts. */
export async function prefetchLikeliest(): Promise<unknown> {
  const next = document.querySelector<HTMLAnchorElement>('a[rel=next]');
  return Promise.allSettled([prefetchWith(href('search-files.json'), PATHS), next && prefetchPage(next.href)]);
}

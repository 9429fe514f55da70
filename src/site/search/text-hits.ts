import { keywordsOf, mentionsAll } from '../../search/full-text.ts';
import type { List } from '../../search/records.ts';
import { href } from '../../ui/addresses.ts';
import { element } from './element.ts';
import { addressOf, hitFor } from './hit.ts';

/** Each costs a request. */
const MOST_PAGES = 8;

interface Fragment {
  readonly raw_url: string;
  readonly content: string;
  readonly excerpt: string;
}

interface Engine {
  search(words: string, options: object): Promise<{ results: { data(): Promise<Fragment> }[] }>;
}

let engine: Promise<Engine> | undefined;
let attempts = 0;

async function start(): Promise<Engine> {
  const basePath = href('pagefind/');
  // A browser remembers a failed import by its whole address, so each attempt has its own fragment.
  const pagefind = (await import(/* @vite-ignore */ `${basePath}pagefind.js#${attempts++}`)) as {
    createInstance(options: object): Engine;
  };
  return pagefind.createInstance({ basePath, excerptLength: 16, noWorker: true });
}

/** Pagefind takes a part of its index that failed to load for one with no matches. The browser's log tells them apart. */
function checkIndexLoaded(since: number): void {
  const requests = performance.getEntriesByType('resource') as PerformanceResourceTiming[];
  const failed = requests.find(
    ({ name, startTime, responseStatus: status }) =>
      startTime >= since && /\.pf_(index|filter)$/.test(name) && (status === 0 || status >= 400),
  );
  if (failed) throw new Error(`${failed.name} could not be loaded.`);
}

/** The passage that matched, rebuilt from its text alone. */
function passage(excerpt: string): HTMLElement {
  const parts = Array.from(
    new DOMParser().parseFromString(excerpt.replace(/[.,;:]+(<\/mark>)?$/, '$1'), 'text/html').body.childNodes,
    (node) => (node.nodeName === 'MARK' ? element('mark', {}, node.textContent ?? '') : (node.textContent ?? '')),
  );
  return element('small', {}, '…', ...parts, '…');
}

/** The pages whose full text has every word of the query. Rejects if Pagefind cannot be loaded. */
export async function textHits(list: List, query: string, only?: string): Promise<HTMLAnchorElement[]> {
  const keywords = keywordsOf(query);
  // The dev server has no Pagefind.
  if (keywords.length === 0 || import.meta.env.DEV) return [];
  try {
    const pagefind = await (engine ??= start());
    const since = performance.now();
    const { results } = await pagefind.search(keywords.join(' '), only ? { filters: { game: only } } : {});
    checkIndexLoaded(since);
    const pages = await Promise.all(results.slice(0, MOST_PAGES).map((result) => result.data()));
    return pages.flatMap(({ raw_url, content, excerpt }) => {
      const entry = list.entries.find((each) => addressOf(each) === href(raw_url));
      if (!entry || !mentionsAll(content, keywords)) return [];
      const link = hitFor(list, entry);
      if (!mentionsAll(entry.summary, keywords)) link.append(' ', passage(excerpt));
      return link;
    });
  } catch (error) {
    engine = undefined;
    throw error;
  }
}

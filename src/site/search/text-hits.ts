import { keywordsOf, mentionsAll } from '../../search/full-text.ts';
import type { List } from '../../search/records.ts';
import { href } from '../../ui/addresses.ts';
import { element } from './element.ts';
import { addressOf, hitFor } from './hit.ts';
import { findPages } from './pagefind.ts';

const MOST_PAGES = 8;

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
  const pages = await findPages(keywords.join(' '), MOST_PAGES, only);
  return pages.flatMap(({ raw_url, content, excerpt }) => {
    const entry = list.entries.find((each) => addressOf(each) === href(raw_url));
    if (!entry || !mentionsAll(content, keywords)) return [];
    const link = hitFor(list, entry);
    if (!mentionsAll(entry.summary, keywords)) link.append(' ', passage(excerpt));
    return link;
  });
}

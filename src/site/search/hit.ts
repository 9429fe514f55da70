import type { Listing, List } from '../../search/records.ts';
import { calculatorHref, href, ruleHref } from '../../ui/addresses.ts';
import { element } from './element.ts';
import { emblem } from './emblem.ts';

export function addressOf({ kind, game, id }: Listing): string {
  if (kind === 'rule') return ruleHref(game, id);
  return kind === 'calculator' ? calculatorHref(game, id) : href(`${game}/${id}`);
}

/** An entry as a link. Its last child is its answer. */
export function hitFor({ games }: List, entry: Listing): HTMLAnchorElement {
  const { kind, game, title, summary } = entry;
  const name = games.find(({ id }) => id === game)?.name ?? game;
  const missing = kind === 'missing';
  return element(
    'a',
    { href: addressOf(entry), 'data-game': game, [missing ? 'data-search-missing' : 'data-search-result']: '' },
    game && emblem(),
    element('b', {}, title),
    ' ',
    element('span', { class: 'label' }, kind === 'calculator' || kind === 'chapter' ? `${name} ${kind}` : name),
    ' ',
    element('span', { class: 'gist' }, missing ? `Not in the text we have. ${summary}` : summary),
  );
}

import type { Listing, List } from '../../search/records.ts';
import { calculatorHref, href, ruleHref } from '../../ui/addresses.ts';
import { element, emblem } from './element.ts';

export function addressOf({ kind, game, id }: Listing): string {
  if (kind === 'missing') return href(`${game}/rulings/#missing`);
  if (kind === 'page') return href(`${game}/${id}/`);
  return kind === 'rule' ? ruleHref(game, id) : calculatorHref(game, id);
}

/** An entry as a link. Its last child is its answer. */
export function hitFor({ games }: List, entry: Listing): HTMLAnchorElement {
  const { kind, game, title, summary } = entry;
  const name = games.find(({ id }) => id === game)?.name ?? game;
  const missing = kind === 'missing';
  return element(
    'a',
    { href: addressOf(entry), 'data-game': game, [missing ? 'data-search-missing' : 'data-search-result']: '' },
    emblem(game),
    element('b', {}, title),
    ' ',
    element('span', { class: 'label' }, kind === 'calculator' ? `${name} calculator` : name),
    ' ',
    element('span', { class: 'gist' }, missing ? `Not in the text we have. ${summary}` : summary),
  );
}

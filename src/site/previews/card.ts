import { adoptStyles } from '../../ui/adopt-styles.ts';
import styles from './card.css?inline';

adoptStyles(styles);

const MARGIN = 8;

const card = Object.assign(document.createElement('div'), {
  id: 'rule-preview',
  className: 'preview',
  role: 'tooltip',
});
let described: HTMLElement | null = null;

/** Shows the summary of a link's rule beside it, or with no link, takes the card away. */
export function preview(link: HTMLElement | null): void {
  described?.removeAttribute('aria-describedby');
  described = link;
  if (!link) return card.remove();
  const title = Object.assign(document.createElement('b'), { textContent: link.dataset.title });
  card.replaceChildren(title, link.dataset.preview ?? '');
  document.querySelector('main')?.append(card);
  link.setAttribute('aria-describedby', card.id);
  const { left, top, bottom } = link.getBoundingClientRect();
  const fitsBelow = bottom + card.offsetHeight + MARGIN < innerHeight;
  card.style.left = `${Math.max(MARGIN, Math.min(left, document.body.clientWidth - card.offsetWidth - MARGIN))}px`;
  card.style.top = `${scrollY + (fitsBelow ? bottom + MARGIN : top - card.offsetHeight - MARGIN)}px`;
}

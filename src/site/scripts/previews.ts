const DELAY = 250;
const MARGIN = 8;

/** Shows a linked rule's summary under a mouse or the keyboard's focus. A touch just follows the link. */
export function previewRules(): void {
  const card = Object.assign(document.createElement('div'), {
    id: 'rule-preview',
    className: 'preview',
    role: 'tooltip',
  });
  let shown: HTMLElement | null = null;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function show(link: HTMLElement | null): void {
    clearTimeout(timer);
    shown?.removeAttribute('aria-describedby');
    shown = link;
    if (!link) return card.remove();
    card.replaceChildren(
      Object.assign(document.createElement('b'), { textContent: link.dataset.title }),
      link.dataset.preview ?? '',
    );
    document.querySelector('main')?.append(card);
    link.setAttribute('aria-describedby', card.id);
    const { left, top, bottom } = link.getBoundingClientRect();
    const fitsBelow = bottom + card.offsetHeight + MARGIN < innerHeight;
    card.style.left = `${Math.max(MARGIN, Math.min(left, document.body.clientWidth - card.offsetWidth - MARGIN))}px`;
    card.style.top = `${scrollY + (fitsBelow ? bottom + MARGIN : top - card.offsetHeight - MARGIN)}px`;
  }
  const linkAt = (target: EventTarget | null): HTMLElement | null => (target as Element).closest('a[data-preview]');

  document.addEventListener('pointerover', ({ target, pointerType }) => {
    if (pointerType !== 'mouse') return;
    clearTimeout(timer);
    if (!card.contains(target as Node)) timer = setTimeout(show, DELAY, linkAt(target));
  });
  document.addEventListener('focusin', ({ target }) =>
    show((target as Element).matches(':focus-visible') ? linkAt(target) : null),
  );
  document.addEventListener('focusout', () => show(null));
  document.addEventListener('keydown', ({ key }) => key === 'Escape' && show(null));
}

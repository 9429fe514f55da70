const DELAY = 250;

/** Previews a linked rule under a mouse or the keyboard's focus. A touch just follows the link. */
export function previewRules(): void {
  let card: Promise<typeof import('../previews/card.ts')> | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function show(link: HTMLElement | null): void {
    clearTimeout(timer);
    if (link) card ??= import('../previews/card.ts');
    void card?.then(({ preview }) => preview(link));
  }
  const linkAt = (target: Element): HTMLElement | null => target.closest('a[data-preview]');

  document.addEventListener('pointerover', ({ target, pointerType }) => {
    if (pointerType !== 'mouse') return;
    clearTimeout(timer);
    if (!(target as Element).closest('.preview')) timer = setTimeout(show, DELAY, linkAt(target as Element));
  });
  document.addEventListener(
    'focusin',
    ({ target }) => (target as Element).matches(':focus-visible') && show(linkAt(target as Element)),
  );
  document.addEventListener('focusout', () => show(null));
  document.addEventListener('keydown', ({ key }) => key === 'Escape' && show(null));
}

import { preview } from './card.ts';

const DELAY = 250;
let timer: ReturnType<typeof setTimeout> | undefined;

function show(link: HTMLElement | null): void {
  clearTimeout(timer);
  preview(link);
}

/** Previews the linked rule under a mouse or the keyboard's focus. A touch just follows the link. */
export function follow(event: Event, link: HTMLElement | null): void {
  const target = event.target as Element;
  if (event instanceof PointerEvent) {
    if (event.pointerType !== 'mouse') return;
    clearTimeout(timer);
    if (!target.closest('.preview')) timer = setTimeout(show, DELAY, link);
  } else if (event.type === 'focusin') {
    if (target.matches(':focus-visible')) show(link);
  } else if (event.type === 'focusout' || (event as KeyboardEvent).key === 'Escape') show(null);
}

const BUTTON = 'button:enabled:not([tabindex])';

/** A click handler. When the pressed button goes away, the nearest one that is left takes the focus. */
export function keepFocus(event: Event): void {
  const path = event.composedPath() as HTMLButtonElement[];
  const pressed = path.find(({ tagName }) => tagName === 'BUTTON');
  if (!pressed) return;
  setTimeout(() => {
    if (pressed.isConnected && !pressed.disabled) return;
    if (document.activeElement !== document.body && document.activeElement !== pressed) return;
    const holder = path.find((element) => element.isConnected && element.querySelector(BUTTON));
    holder?.querySelector<HTMLElement>(BUTTON)?.focus({ preventScroll: true });
  });
}

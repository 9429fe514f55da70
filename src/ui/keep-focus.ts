const BUTTON = 'button:enabled:not([tabindex])';

/** A click handler for a form. When the pressed button goes away, the nearest one that is left takes the focus. */
export function keepFocus(event: Event): void {
  const [pressed, ...around] = event.composedPath() as HTMLButtonElement[];
  setTimeout(() => {
    if (pressed?.isConnected && !pressed.disabled) return;
    if (document.activeElement !== document.body && document.activeElement !== pressed) return;
    const holder = around.find((element) => element.isConnected && element.querySelector(BUTTON));
    holder?.querySelector<HTMLElement>(BUTTON)?.focus({ preventScroll: true });
  });
}

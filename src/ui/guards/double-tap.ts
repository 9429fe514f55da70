const SOON = 500;
const NEAR = 24;

/**
 * Ignores the second half of a double tap on a button, which would land on whatever the first had moved there: the next
 * member's ✕, or "Put back". A stepper's buttons are meant to be tapped quickly, and a keyboard never aims.
 */
export function ignoreDoubleTaps(root: HTMLElement): void {
  let last: { click: MouseEvent; repeats: boolean } | undefined;
  let byMouse = false;
  // Safari reports every click as a mouse's.
  root.addEventListener('pointerdown', ({ pointerType }) => (byMouse = pointerType === 'mouse'));

  function isSecond(click: MouseEvent): boolean {
    if (!last || click.timeStamp - last.click.timeStamp > SOON) return false;
    if (Math.hypot(click.clientX - last.click.clientX, click.clientY - last.click.clientY) > NEAR) return false;
    // A mouse counts its own clicks, at the speed that its owner chose, so it can roll again and again.
    return !(last.repeats && byMouse) || click.detail === 2;
  }

  function onClick(click: MouseEvent): void {
    if (click.detail === 0) return;
    if (isSecond(click)) {
      click.preventDefault();
      click.stopPropagation();
      return;
    }
    const button = (click.target as Element).closest('button:not(.stepper *)');
    last = button ? { click, repeats: button.matches('[data-repeats]') } : undefined;
  }
  root.addEventListener('click', onClick, { capture: true });
}

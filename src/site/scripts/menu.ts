/** A link within the page loads nothing, so the phone menu would stay over it. */
export function closeMenuOnAnchor(): void {
  const menu = document.getElementById('contents');
  menu?.addEventListener('click', ({ target }) => {
    if ((target as Element).closest('a') && menu.matches(':popover-open')) menu.hidePopover();
  });
}

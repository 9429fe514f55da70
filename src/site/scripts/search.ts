import { href } from '../../ui/addresses.ts';

/** In either case, or the key in K's place on a layout with no Latin letters. */
function isK({ key, code, shiftKey, altKey }: KeyboardEvent): boolean {
  return !shiftKey && !altKey && (/^k$/i.test(key) || (code === 'KeyK' && /[^ -~]/.test(key)));
}

/** Every page carries this, so it makes only a box to type in. The rest is fetched when search opens. */
export function offerSearch(): void {
  let box = document.querySelector<HTMLElement>('.search');

  function load(into: HTMLElement): void {
    const list = fetch(href('search.json')).catch(() => undefined);
    import('../search/panel.ts').then(
      (panel) => panel.mount(into, list),
      // A browser remembers a failed import, so the way to try again is the form's own: a new page.
      () => into.lastElementChild?.append('Search could not be loaded. Press Enter to try again.'),
    );
  }

  async function open(event: Event): Promise<void> {
    event.preventDefault();
    if (!box) {
      box = document.body.appendChild(document.createElement('dialog'));
      box.className = 'search';
      box.innerHTML = `<form action="${href('search/')}"><input type="search" name="q" aria-label="Search"></form><p role="status">`;
      load(box);
      // Lets the import set out before the page is laid out again.
      await Promise.resolve();
    }
    // Showing the box takes a layout, so the requests go first.
    queueMicrotask(() => {
      (box as Partial<HTMLDialogElement>).showModal?.();
      box?.querySelector('input')?.focus();
    });
  }

  if (box) load(box);
  document.addEventListener('click', (event) => (event.target as Element).closest('[data-open-search]') && open(event));
  document.addEventListener('keydown', (event) => {
    const { key, ctrlKey, metaKey, target } = event;
    if (ctrlKey || metaKey ? isK(event) : key === '/' && !(target as Element).matches(':read-write')) open(event);
  });
}

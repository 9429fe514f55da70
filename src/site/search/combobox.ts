import { element, setAttributes } from './element.ts';

export interface Combobox {
  readonly listbox: HTMLElement;
  /** Shows these links, each page once, and selects the first. */
  show(links: readonly HTMLAnchorElement[]): void;
  /** Adds links below those that are there. */
  add(links: readonly HTMLAnchorElement[]): void;
  /** Follows the selected link or, with none yet, the first that is added. */
  choose(): void;
}

/** A list of links that is worked from a text box, which keeps the focus. */
export function combobox(input: HTMLInputElement): Combobox {
  const listbox = element('div', { id: 'search-hits', class: 'hits', role: 'listbox', 'aria-label': 'Results' });
  let options: HTMLAnchorElement[] = [];
  let selected = 0;
  let made = 0;
  let awaited = false;

  function choose(): void {
    awaited = options.length === 0;
    options[selected]?.click();
  }

  function select(at: number): void {
    selected = at;
    options.forEach((option, place) => option.setAttribute('aria-selected', `${place === at}`));
    listbox.hidden = options.length === 0;
    setAttributes(input, { 'aria-expanded': `${!listbox.hidden}`, 'aria-activedescendant': options[at]?.id ?? '' });
  }

  input.addEventListener('keydown', (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step || event.isComposing || options.length === 0) return;
    event.preventDefault();
    select((selected + step + options.length) % options.length);
    options[selected]?.scrollIntoView({ block: 'nearest' });
  });
  setAttributes(input, { role: 'combobox', 'aria-controls': listbox.id, 'aria-autocomplete': 'list' });
  select(0);

  function arrange(links: readonly HTMLAnchorElement[], at: number): void {
    // Several things that a game lacks share one anchor.
    options = links.filter((link) => link.hash || links.find(({ pathname }) => pathname === link.pathname) === link);
    // Most keystrokes change few hits, and one that is left in place needs no new layout.
    for (const old of [...listbox.children]) if (!options.includes(old as HTMLAnchorElement)) old.remove();
    options.forEach((option, place) => {
      if (!option.id) setAttributes(option, { id: `search-hit-${made++}`, role: 'option', tabindex: '-1' });
      if (listbox.children[place] !== option) listbox.insertBefore(option, listbox.children[place] ?? null);
    });
    select(at);
  }

  return {
    listbox,
    show(links) {
      awaited = false;
      arrange(links, 0);
      // This forces a layout, so it comes after the changes and not before them too.
      listbox.scrollTop = 0;
    },
    add(links) {
      arrange([...options, ...links], selected);
      if (awaited) choose();
    },
    choose,
  };
}

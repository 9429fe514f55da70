import { element, setAttributes } from './element.ts';

export interface Combobox {
  readonly listbox: HTMLElement;
  clear(): void;
  /** Adds links below those that are there, leaving out any page that already is. */
  add(links: readonly HTMLAnchorElement[]): void;
  /** Follows the selected link. */
  choose(): void;
}

/** A list of links that is worked from a text box, which keeps the focus. */
export function combobox(input: HTMLInputElement): Combobox {
  const listbox = element('div', { id: 'search-hits', class: 'hits', role: 'listbox', 'aria-label': 'Results' });
  let options: HTMLAnchorElement[] = [];
  let selected = 0;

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

  return {
    listbox,
    clear() {
      options = [];
      listbox.replaceChildren();
      select(0);
    },
    add(links) {
      for (const link of links) {
        if (!link.hash && options.some(({ pathname }) => pathname === link.pathname)) continue;
        listbox.append(setAttributes(link, { id: `search-hit-${options.length}`, role: 'option', tabindex: '-1' }));
        options.push(link);
      }
      select(selected);
    },
    choose: () => options[selected]?.click(),
  };
}

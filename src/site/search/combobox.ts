import { element, setAttributes } from './element.ts';

export interface Section {
  readonly heading?: string;
  readonly links: readonly HTMLAnchorElement[];
}

export interface Combobox {
  readonly listbox: HTMLElement;
  /** Shows these links, and selects the first. */
  show(sections: readonly Section[]): void;
  /** Adds links below those that are there, leaving out any page that is listed already. */
  add(sections: readonly Section[]): void;
  /** Follows the selected link or, with none yet, the first that is added. */
  choose(): void;
}

function groupOf({ heading, links }: Section): HTMLElement {
  const title = heading ? [element('span', { class: 'label', 'aria-hidden': 'true' }, heading)] : [];
  return element('div', { role: 'group', 'aria-label': heading ?? 'Best matches' }, ...title, ...links);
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

  function append(sections: readonly Section[]): void {
    listbox.append(...sections.filter(({ links }) => links.length > 0).map(groupOf));
    options = [...listbox.querySelectorAll('a')];
    // A screen reader announces the selection only when its id changes, so no id is used twice.
    for (const option of options)
      if (!option.id) setAttributes(option, { id: `search-hit-${made++}`, role: 'option', tabindex: '-1' });
  }

  input.form?.addEventListener('keydown', (event) => {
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
    show(sections) {
      awaited = false;
      // This forces a layout, so it comes while there is nothing new to lay out.
      listbox.scrollTop = 0;
      listbox.replaceChildren();
      append(sections);
      select(0);
    },
    add(sections) {
      const isNew = ({ href }: HTMLAnchorElement): boolean => !options.some((option) => option.href === href);
      append(sections.map((section) => ({ ...section, links: section.links.filter(isNew) })));
      select(selected);
      if (awaited) choose();
    },
    choose,
  };
}

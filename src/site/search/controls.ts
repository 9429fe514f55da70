import type { GameName } from '../../search/records.ts';
import { element, setAttributes } from './element.ts';
import { emblem } from './emblem.ts';
import { rollExamples } from './roll-hits.ts';

export function button(label: string, act: () => void, className: string = ''): HTMLButtonElement {
  const made = element('button', { type: 'button', class: className }, label);
  made.addEventListener('click', act);
  return made;
}

/** Radio buttons named `game`, with an empty value for all of them. */
export function gameFilter(games: readonly GameName[], chosen: string): HTMLElement {
  const choice = (value: string, ...label: (Node | string)[]): HTMLElement => {
    const radio = element('input', { type: 'radio', name: 'game', value });
    radio.checked = value === '' || value === chosen;
    return element('label', value ? { 'data-game': value } : {}, radio, ...label);
  };
  const each = games.map(({ id, name }) => choice(id, emblem(), name));
  return element('div', { class: 'games', role: 'radiogroup', 'aria-label': 'Game' }, choice('', 'All'), ...each);
}

/** Keeps the keyboard working the box and its hits once a filter is chosen. Left and right still move the filter. */
export function returnToBox(filter: HTMLElement, input: HTMLInputElement): void {
  filter.addEventListener('click', ({ detail }) => {
    // A key's click has no count, and after a tap the keys on screen would cover the hits.
    if (detail > 0 && matchMedia('(pointer: fine)').matches) input.focus();
  });
  filter.addEventListener('keydown', (event) => {
    if (/^(\S|Backspace|Enter|ArrowUp|ArrowDown)$/.test(event.key)) input.focus();
    if (event.key !== 'Enter') return;
    event.preventDefault();
    input.form?.requestSubmit();
  });
}

/** What an empty search shows. */
export function examples(games: readonly GameName[], ask: (query: string) => void): HTMLElement {
  const buttons = games.flatMap(({ id }) =>
    rollExamples(id).map((query) =>
      setAttributes(
        button(query, () => ask(query)),
        { 'data-game': id },
      ),
    ),
  );
  return element('div', { class: 'examples' }, ...buttons);
}

/** Adds the ways out of the dialog: its button, Escape, the backdrop, and following a hit. */
export function finishDialog(dialog: HTMLDialogElement, input: HTMLInputElement): void {
  const close = (): void => dialog.close();
  dialog.ariaLabel = 'Search';
  input.after(button('Close', close, 'quiet'));
  dialog.addEventListener('keydown', (event) => {
    if (event.key !== 'Escape' || event.isComposing) return;
    // A search box would otherwise take the first Escape to empty itself.
    event.preventDefault();
    close();
  });
  // A drag into or out of the dialog, as in selecting text, also ends in a click on the dialog itself.
  let onBackdrop = false;
  dialog.addEventListener('pointerdown', ({ target }) => (onBackdrop = target === dialog));
  dialog.addEventListener('pointerup', ({ target }) => (onBackdrop &&= target === dialog));
  dialog.addEventListener('click', ({ target, ctrlKey, metaKey }) => {
    if (target === dialog ? onBackdrop : (target as Element).closest('a') && !ctrlKey && !metaKey) close();
  });
  // The last query is still there next time, and typing replaces it.
  dialog.addEventListener('close', () => input.setSelectionRange(0, input.value.length));
}

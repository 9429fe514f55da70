import { soughtBy } from '../../search/nearest.ts';
import type { List } from '../../search/records.ts';
import { indexOf } from '../../search/word-index.ts';
import { href } from '../../ui/addresses.ts';
import { combobox } from './combobox.ts';
import { button, examples, finishDialog, gameFilter } from './controls.ts';
import { setAttributes } from './element.ts';
import styles from './panel.css?inline';
import { answerer, type View } from './results.ts';

/** Safari refuses more than about three changes of address a second. */
const ADDRESS_PAUSE = 350;

interface Panel extends View {
  readonly box: HTMLElement;
  readonly form: HTMLFormElement;
  readonly input: HTMLInputElement;
}

let addressTimer: ReturnType<typeof setTimeout> | undefined;

function showInAddress(values: Record<string, string>): void {
  const query = `${new URLSearchParams(Object.entries(values).filter(([, value]) => value))}`;
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => history.replaceState(null, '', query ? `?${query}` : '.'), ADDRESS_PAUSE);
}

function run(panel: Panel, list: List): void {
  const { box, form, input, hits } = panel;
  const { from } = box.dataset;
  const index = indexOf(list);
  const answer = answerer(list, index, panel);
  const sought =
    from === 'path' &&
    soughtBy(index, list.games, location.href.slice(location.origin.length + href('').length).replace(/\?[^#]*/, ''));
  const current = sought ? sought.current : document.documentElement.dataset.game;
  const filter = gameFilter(list.games, from === 'query' ? new URLSearchParams(location.search).get('game') : null);
  const offered = examples(list.games, (query) => {
    input.value = query;
    input.focus();
    update();
  });

  function update(): void {
    const only = filter.querySelector<HTMLInputElement>(':checked')?.value ?? '';
    offered.hidden = input.value.trim() !== '';
    answer(input.value, { current, only });
    if (from === 'query') showInAddress({ q: input.value, game: only });
  }

  form.append(filter);
  box.append(offered);
  form.addEventListener('input', update);
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    hits.choose();
  });
  if (sought) input.value ||= sought.query;
  update();
}

async function load(panel: Panel, request: Promise<Response | undefined>): Promise<void> {
  const list = await request.then((response) => response?.json() as Promise<List | undefined>).catch(() => undefined);
  if (list?.entries) return run(panel, list);
  panel.say('Search could not be loaded.', () => {
    panel.say('Loading…');
    void load(panel, fetch(href('search.json')));
  });
}

/** Brings a bare search box to life, keeping whatever has been typed in it. */
export function mount(box: HTMLElement, list: Promise<Response | undefined>): void {
  const form = box.querySelector('form') as HTMLFormElement;
  const input = box.querySelector('input') as HTMLInputElement;
  const status = box.querySelector('[role=status]') as HTMLElement;
  const hits = combobox(input);

  function say(message: string, retry?: () => void): void {
    status.replaceChildren(message);
    if (retry)
      status.append(
        ' ',
        button('Try again', () => (input.focus(), retry())),
      );
  }

  setAttributes(input, {
    placeholder: 'A rule, a question or a roll',
    autocomplete: 'off',
    autocapitalize: 'off',
    spellcheck: 'false',
    enterkeyhint: 'go',
  });
  box.append(hits.listbox);
  if (box instanceof HTMLDialogElement) {
    // The content security policy allows no new style element, and a linked sheet would be one more file to wait for.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(styles);
    document.adoptedStyleSheets.push(sheet);
    finishDialog(box, input);
  } else if (box.dataset.from === 'query') {
    input.value ||= new URLSearchParams(location.search).get('q') ?? '';
    if (!input.value) input.focus();
  }
  void load({ box, form, input, hits, say }, list);
}

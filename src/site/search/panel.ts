import type { List } from '../../search/records.ts';
import { href } from '../../ui/addresses.ts';
import { fromAddress } from './address.ts';
import { combobox } from './combobox.ts';
import { button, finishDialog } from './controls.ts';
import { element, setAttributes } from './element.ts';
import { emblemStyles } from './emblem.ts';
import { answerAsTyped, type Panel } from './answering.ts';
import styles from './panel.css?inline';

type Request = Promise<Response | undefined>;

/** Settles only with the list: after a failure, it waits for the reader to try again. */
async function fetchList(panel: Panel, file: string, request: Request = fetch(href(file))): Promise<List> {
  const list = await request.then((response) => response?.json() as Promise<List | undefined>).catch(() => undefined);
  if (list?.entries) return list;
  await new Promise<void>((retry) => panel.say('Search could not be loaded.', retry));
  panel.say('Loading…');
  return fetchList(panel, file);
}

/** The content security policy allows no new style element, and a linked sheet would be one more file to wait for. */
function adopt(css: string): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  document.adoptedStyleSheets.push(sheet);
}

function panelIn(box: HTMLElement): Panel {
  const form = box.querySelector('form') as HTMLFormElement;
  const input = setAttributes(box.querySelector('input') as HTMLInputElement, {
    placeholder: 'A rule, a question or a roll',
    autocomplete: 'off',
    autocapitalize: 'off',
    spellcheck: 'false',
    enterkeyhint: 'go',
  });
  const status = box.querySelector('[role=status]') as HTMLElement;
  const hits = combobox(input);
  box.append(hits.listbox);

  function say(message: string, retry?: () => void, aside: string = ''): void {
    status.replaceChildren(message, element('span', { class: 'unseen' }, ` ${aside}`));
    if (!retry) return;
    const again = button('Try again', () => {
      input.focus();
      retry();
    });
    status.append(' ', again);
  }
  return { box, form, input, hits, say };
}

/** Brings a bare search box to life, keeping whatever has been typed in it. */
export async function mount(box: HTMLElement, request: Request): Promise<void> {
  const panel = panelIn(box);
  const { form, input, hits } = panel;
  adopt(emblemStyles());
  if (box instanceof HTMLDialogElement) {
    adopt(styles);
    finishDialog(box, input);
  } else if (box.dataset.from === 'query') {
    input.value ||= fromAddress('q');
    if (!input.value) input.focus();
  }

  const list = fetchList(panel, 'search.json', request);
  const following = list.then((loaded) => answerAsTyped(panel, loaded));
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    void following.then(hits.choose);
  });
  const swap = await following;
  if ((await list).abridged) swap(await fetchList(panel, 'search-whole.json'));
}

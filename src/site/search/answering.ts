import { soughtBy } from '../../search/nearest.ts';
import type { List } from '../../search/records.ts';
import { indexOf } from '../../search/word-index.ts';
import { followStore } from '../../ui/device/store.ts';
import { recallRulings } from '../../ui/device/table-rulings.ts';
import { fromAddress, pathWithinSite, showInAddress } from './address.ts';
import { examples, gameFilter, returnToBox } from './controls.ts';
import { createAnswerer, type View } from './results.ts';

export interface Panel extends View {
  readonly box: HTMLElement;
  readonly form: HTMLFormElement;
  readonly input: HTMLInputElement;
}

/** Answers whatever the form holds, now and at every change. Gives a way to swap in a fuller list. */
export function answerAsTyped(panel: Panel, list: List): (fuller: List) => void {
  const { box, form, input } = panel;
  const { from } = box.dataset;
  let index = indexOf(list);
  const answer = createAnswerer(panel);
  const sought = from === 'path' ? soughtBy(index, pathWithinSite()) : undefined;
  const current = sought?.current ?? document.documentElement.dataset.game;
  const filter = gameFilter(list.games, from === 'query' ? fromAddress('game') : '');
  const offered = examples(list.games, (query) => {
    input.value = query;
    input.focus();
    update();
  });

  function update(): void {
    const query = input.value;
    const only = filter.querySelector<HTMLInputElement>(':checked')?.value ?? '';
    offered.hidden = query.trim() !== '';
    answer(index, query, { current, only }, query === sought?.query ? 'Nearest to this address:' : undefined);
    if (from === 'query') showInAddress({ q: query, game: only });
  }

  returnToBox(filter, input);
  form.append(filter);
  box.append(offered);
  form.addEventListener('input', update);
  input.value ||= sought?.query ?? '';
  // A roll's odds go by the table's rulings, which another tab may change.
  let ruled: string | undefined;
  followStore(() => {
    const before = ruled;
    ruled = list.games.map(({ id }) => recallRulings(id)).join();
    if (ruled !== before) update();
  });

  return (fuller) => {
    index = indexOf(fuller);
    update();
  };
}

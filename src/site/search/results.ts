import { search, type Scope } from '../../search/rank.ts';
import { refusalOf, type Listing, type List } from '../../search/records.ts';
import type { WordIndex } from '../../search/word-index.ts';
import type { Combobox } from './combobox.ts';
import { hitFor } from './hit.ts';
import { rollHits } from './roll-hits.ts';
import { textHits } from './text-hits.ts';

/** Milliseconds without a keystroke before the full text is searched and the count is announced. */
const PAUSE = 200;

export interface View {
  readonly hits: Combobox;
  /** With `retry`, offers a button that calls it. `aside` is for screen readers alone. */
  say(message: string, retry?: () => void, aside?: string): void;
}

/** A `heading` stands in for the count. */
type Answer = (index: WordIndex, query: string, scope: Scope, heading?: string) => void;

const links = new WeakMap<Listing, HTMLAnchorElement>();

/** The same element each time, so that the list can leave it where it is. */
function linkTo(list: List, entry: Listing): HTMLAnchorElement {
  const link = links.get(entry) ?? hitFor(list, entry);
  links.set(entry, link);
  return link;
}

function counted(listbox: Element, query: string, { only }: Scope): string {
  const { length } = listbox.querySelectorAll('[data-search-result]');
  if (length > 0) return length === 1 ? '1 result' : `${length} results`;
  if (listbox.childElementCount > 0) return 'Not in the text we have';
  return `Nothing found for “${query}”. Try other words${only ? ', or all games' : ''}.`;
}

/** Answers from the list at once. Whatever comes later goes below, or into room that was kept for it. */
export function createAnswerer({ hits, say }: View): Answer {
  let latest = 0;

  return function answer(index, typed, scope, heading) {
    const { list } = index;
    const turn = ++latest;
    const query = typed.trim();
    const refusal = refusalOf(typed);
    if (refusal || !query) {
      hits.show([]);
      hits.listbox.ariaBusy = 'false';
      return say(refusal ?? 'Ask in your own words, or try a roll:');
    }

    const rolls = rollHits(list, query, scope);
    // A roll's numbers would match rules at random, so it is followed by its own rule alone.
    const entries = rolls.length > 0 ? rolls.flatMap(({ rule }) => rule ?? []) : search(index, query, scope);
    hits.show([...rolls.map(({ link }) => link), ...entries.map((entry) => linkTo(list, entry))]);
    hits.listbox.ariaBusy = 'true';
    say(hits.listbox.hidden ? 'Searching the full text…' : (heading ?? ''));

    async function finish(): Promise<void> {
      if (turn !== latest) return;
      const [odds] = await Promise.all(rolls.map(({ answered }) => answered));
      const more = odds ? [] : await textHits(list, query, scope.only).catch(() => undefined);
      if (turn !== latest) return;
      hits.add(more ?? []);
      hits.listbox.ariaBusy = 'false';
      // The odds are on the screen already, but a screen reader has yet to hear them.
      if (more) say(heading ?? counted(hits.listbox, query, scope), undefined, odds);
      else say('The full text could not be searched.', () => answer(index, typed, scope, heading));
    }
    setTimeout(() => void finish(), PAUSE);
  };
}

import { gameAsked, isElsewhere, search, type Scope } from '../../search/rank.ts';
import { refusalOf, type GameName } from '../../search/records.ts';
import type { WordIndex } from '../../search/word-index.ts';
import type { Combobox } from './combobox.ts';
import { hitFor } from './hit.ts';
import { lateRollLinks, rollHits, waitForRolls } from './roll-hits.ts';
import { sectionsOf, textSections } from './sections.ts';

/** Milliseconds without a keystroke before the full text is searched and the count is announced. */
const PAUSE = 200;

export interface View {
  readonly hits: Combobox;
  /** With `retry`, offers a button that calls it. `aside` is for screen readers alone. */
  say(message: string, retry?: () => void, aside?: string): void;
}

/** A `heading` stands in for the count. */
type Answer = (index: WordIndex, query: string, scope: Scope, heading?: string, show?: Combobox['show']) => void;

function counted(listbox: Element, query: string, { only }: Scope, asked?: GameName): string {
  const { length } = listbox.querySelectorAll('[data-search-result]');
  const count = length === 1 ? '1 result' : `${length} results`;
  const links = [...listbox.querySelectorAll('a')];
  if (links.length === 0) return `Nothing found for “${query}”. Try other words${only ? ', or all games' : ''}.`;
  if (length === 0) return 'Not in the text we have';
  const allElsewhere = asked && links.every(({ dataset }) => isElsewhere(dataset, asked.id));
  return allElsewhere ? `Nothing in ${asked.name}. ${count} in other games` : count;
}

/** Answers from the list at once. Whatever comes later goes below, or into room that was kept for it. */
export function createAnswerer({ hits, say }: View): Answer {
  let latest = 0;

  return function answer(index, typed, scope, heading, show = hits.show) {
    const { list } = index;
    const turn = ++latest;
    const query = typed.trim();
    const refusal = refusalOf(typed);
    if (refusal || !query) {
      hits.show([]);
      hits.listbox.ariaBusy = 'false';
      return say(refusal ?? 'Ask in your own words, or try a roll:');
    }

    const parser = waitForRolls(query);
    if (parser) {
      hits.show([]);
      hits.listbox.ariaBusy = 'true';
      say('Reading the roll…');
      // Adding the hits keeps an Enter that was pressed meanwhile.
      return void parser.then(() => turn === latest && answer(index, typed, scope, heading, hits.add));
    }

    const asked = gameAsked(index, query, scope);
    const rolls = rollHits(list, query, { ...scope, current: asked?.id });
    // A roll's numbers would match rules at random, so it is followed only by its own rule, or those of its dice.
    const entries =
      rolls.length > 0
        ? rolls.flatMap(({ rule, sought }) => rule ?? (sought ? search(index, sought, scope) : []))
        : search(index, query, scope);
    const links = [...rolls.map(({ link }) => link), ...entries.map((entry) => hitFor(list, entry))];
    const [own, others] = sectionsOf(links, asked?.id);
    // A game's odds come before the plain odds, even where they are only another game's.
    const borrowed = rolls.some(({ rule }) => rule) && !own.links.some(({ dataset }) => dataset.game);
    show(borrowed ? [others, { ...own, heading: 'As a roll' }] : [own, others]);
    hits.listbox.ariaBusy = 'true';
    say(hits.listbox.hidden ? 'Searching the full text…' : (heading ?? ''));

    async function finish(): Promise<void> {
      if (turn !== latest) return;
      const [odds] = await Promise.all(rolls.map(({ answered }) => answered));
      const late = await lateRollLinks(list, query, scope);
      if (turn !== latest) return;
      hits.add([{ heading: 'As a roll', links: late }]);
      const more = odds ? [] : await textSections(list, query, asked, scope).catch(() => undefined);
      if (turn !== latest) return;
      hits.add(more ?? []);
      hits.listbox.ariaBusy = 'false';
      // The odds are on the screen already, but a screen reader has yet to hear them.
      if (more) say(heading ?? counted(hits.listbox, query, scope, asked), undefined, odds);
      else say('The full text could not be searched.', () => answer(index, typed, scope, heading));
    }
    setTimeout(() => void finish(), PAUSE);
  };
}

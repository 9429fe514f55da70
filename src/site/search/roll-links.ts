import type { Calculator } from '../../calculator/calculator.ts';
import type { RollQueries } from '../../calculator/inputs/typed-roll.ts';
import type { QuickOdds } from '../../search/odds.ts';
import type { Scope } from '../../search/rank.ts';
import type { Listing, List } from '../../search/records.ts';
import { rollsIn, type PlainRoll, type RollQuery } from '../../search/rolls.ts';
import { calculatorHref } from '../../ui/addresses.ts';
import { recallRulings } from '../../ui/device/table-rulings.ts';
import { element, setAttributes } from './element.ts';
import { addressOf, hitFor } from './hit.ts';

const calculators = import.meta.glob<Calculator>('/src/games/*/calculators/*.ts', { import: 'default' });

export interface RollHit {
  readonly link: HTMLAnchorElement;
  /** Settles once the odds are in the link, to the words that give them. */
  readonly answered: Promise<string>;
  /** The rule that it is rolled by, if it is a game's. */
  readonly rule?: Listing;
  /** If it is no game's, what to look for in the rules: its first dice, or all of a roll that was refused. */
  readonly sought?: string;
}

async function gameOdds(roll: RollQuery): Promise<QuickOdds> {
  const [{ oddsOf }, calculator] = await Promise.all([
    import('../../search/odds.ts'),
    calculators[`/src/games/${roll.game}/calculators/${roll.calculator}.ts`]?.(),
  ]);
  return oddsOf(calculator as Calculator, roll, recallRulings(roll.game));
}

/** The link is there at once and at its full height, so nothing moves when the odds arrive. */
function hitOf(list: List, entry: Listing, query: string, odds: Promise<QuickOdds>): RollHit {
  const link = setAttributes(hitFor(list, { ...entry, summary: 'Working out the odds…' }), {
    href: `${addressOf(entry)}?${query}`,
    'data-search-roll': '',
  });
  const gist = link.lastElementChild as Element;
  function show({ query, line }: QuickOdds): (Node | string)[] {
    link.setAttribute('href', `${addressOf(entry)}?${query}`);
    if ('problem' in line) return [element('em', {}, line.problem)];
    return [`${line.answer}: `, element('strong', {}, line.figure), ' ', element('small', {}, line.detail)];
  }
  const failed = (): Node[] => [element('em', {}, 'The odds could not be loaded. Open the calculator to try again.')];
  const answered = odds.then(show, failed).then((parts) => {
    gist.replaceChildren(...parts);
    return gist.textContent;
  });
  return { link, answered };
}

function gameHit(list: List, roll: RollQuery): RollHit[] {
  const own = list.entries.filter(({ game }) => game === roll.game);
  const entry = own.find(({ kind, id }) => kind === 'calculator' && id === roll.calculator);
  if (!entry) return [];
  // It can be followed before the odds arrive, and a calculator ignores rulings that are not its own.
  const query = [new URLSearchParams(roll.entries), recallRulings(roll.game)].filter(Boolean).join('&');
  const rule = own.find(({ kind, id }) => kind === 'rule' && id === entry.rule);
  return [{ ...hitOf(list, entry, query, gameOdds(roll)), rule }];
}

function plainHits(list: List, rolls: readonly PlainRoll[]): RollHit[] {
  const entry = list.entries.find((each) => addressOf(each) === calculatorHref('', 'dice'));
  if (!entry) return [];
  return rolls.map((plain, at) => {
    const odds = import('../../search/plain-odds.ts').then(({ plainOdds }) => plainOdds(plain, at));
    return hitOf(list, entry, `${new URLSearchParams({ roll: plain.roll })}`, odds);
  });
}

/** The odds in each game that a query fits, and then its plain odds. */
export function rollLinks(list: List, query: string, scope: Scope, queries: Record<string, RollQueries>): RollHit[] {
  const { games, plain, dice } = rollsIn(query, queries, scope);
  const ours = games.flatMap((roll) => gameHit(list, roll));
  // A refused roll may have been words all along.
  const sought = ours.length > 0 ? undefined : (dice ?? query);
  return [...ours, ...plainHits(list, plain).map((hit, at) => (at === 0 ? { ...hit, sought } : hit))];
}

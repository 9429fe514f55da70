import { href } from '../../ui/addresses.ts';
import { allGames } from '../content/games.ts';
import type { Game, Page } from '../content/model.ts';

/** The picture that a chat shows for a link. */
export interface Card {
  /** Its file's name under cards/. */
  readonly id: string;
  readonly kicker: string;
  readonly title: string;
  readonly footer: string;
  /** Whose emblems it shows. With just one, it takes that game's colours. */
  readonly games: readonly Game[];
}

function gameCards(game: Game): [page: string, card: Card][] {
  const card = (page: Page, folder: string, kicker: string): [string, Card] => [
    page.href,
    { id: `${game.id}/${folder}/${page.id}`, kicker, title: page.title, footer: game.title, games: [game] },
  ];
  const footer = `${game.rules.length} rules and ${game.calculatorPages.length} calculators`;
  return [
    [game.href, { id: `${game.id}/game`, kicker: `${game.dice} · Rulebook`, title: game.title, footer, games: [game] }],
    ...(game.evening ? [card(game.evening, 'pages', `${game.short} · Start here`)] : []),
    ...game.rules.map((rule) => card(rule, 'rules', `${game.short} · ${rule.chapter.title}`)),
    ...game.calculatorPages.map((page) => card(page, 'calculators', `${game.short} · Calculator`)),
  ];
}

const drawn = new WeakMap<Game[], Map<string, Card>>();

/** Every card, by the address of its page. */
export async function cards(): Promise<Map<string, Card>> {
  const games = await allGames();
  const site = {
    id: 'site',
    kicker: 'Rules and exact odds',
    title: 'Know the rule.\nKnow the odds.',
    footer: 'Fan-made Harry Potter tabletop games',
    games,
  };
  const all = drawn.get(games) ?? new Map<string, Card>([[href(''), site], ...games.flatMap(gameCards)]);
  drawn.set(games, all);
  return all;
}

/** The address of a page's own card, or else its game's, or else the site's. */
export async function cardHref(page: string, game?: Game): Promise<string> {
  const all = await cards();
  const { id } = all.get(page) ?? (all.get(game?.href ?? href('')) as Card);
  return href(`cards/${id}.png`);
}

import { describedList, type Description } from '../../search/describe.ts';
import type { List } from '../../search/records.ts';
import { whereToLook } from '../content/gaps.ts';
import type { Game } from '../content/model.ts';
import { SITE_PAGES, tablePages, type Listed } from '../layout/pages.ts';

const EVENING_ALIASES = [
  'where do I start',
  'getting started',
  'quick start',
  'beginner',
  'tutorial',
  'what to read first',
  'example of play',
];

type Named = Pick<Listed, 'title' | 'summary' | 'aliases'> & { readonly terms?: readonly { term: string }[] };

function describe(kind: Description['kind'], game: string, id: string, named: Named): Description {
  const { title, summary, aliases = [], terms = [] } = named;
  return { kind, game, id, title, summary, aliases: [...terms.map(({ term }) => term), ...aliases] };
}

/** Every page of a game's that is not a rule, a calculator or a chapter. */
function otherPages(game: Game): Listed[] {
  const { title, short, summary, href, evening } = game;
  return [
    { title, summary, href, aliases: [short] },
    ...(evening ? [{ ...evening, aliases: EVENING_ALIASES }] : []),
    ...Object.values(tablePages(game)),
    { title: 'Download', summary: 'Every rule in one file, as Markdown or JSON.', href: `${href}#download` },
  ];
}

function descriptionsOf(game: Game): Description[] {
  const byAddress = (kind: Description['kind'], page: Listed): Description =>
    describe(kind, game.id, page.href.slice(game.href.length), page);
  return [
    ...game.rules.map((rule) => describe('rule', game.id, rule.id, rule)),
    ...game.calculatorPages.map(({ id, calculator, rule }) => ({
      ...describe('calculator', game.id, id, calculator),
      rule: rule.id,
    })),
    ...game.chapters.map((chapter) => byAddress('chapter', chapter)),
    ...otherPages(game).map((page) => byAddress('page', page)),
    ...game.missing.map((subject) =>
      describe('missing', game.id, 'rulings/#missing', {
        title: subject.name,
        summary: `${whereToLook(game, subject)?.words ?? 'The original lacks it too'}.`,
        aliases: subject.aliases,
      }),
    ),
  ];
}

export function listOf(games: readonly Game[]): List {
  return describedList(
    games.map(({ id, short }) => ({ id, name: short })),
    [...games.flatMap(descriptionsOf), ...SITE_PAGES.map((page) => describe('page', '', page.path, page))],
  );
}

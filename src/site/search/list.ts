import type { Listing, List } from '../../search/records.ts';
import { whereToLook } from '../content/gaps.ts';
import type { Game, Page } from '../content/model.ts';

const EVENING_ALIASES = [
  'where do I start',
  'getting started',
  'quick start',
  'beginner',
  'tutorial',
  'what to read first',
  'example of play',
];

function entry(kind: Listing['kind'], page: Page, aliases: readonly string[], terms: readonly string[] = []): Listing {
  return { kind, game: page.game.id, id: page.id, title: page.title, summary: page.summary, terms, aliases };
}

function missingEntry(game: Game, subject: Game['missing'][number]): Listing {
  const summary = `${whereToLook(game, subject)?.words ?? 'The original lacks it too'}.`;
  return entry('missing', { game, id: '', title: subject.name, summary, href: '' }, subject.aliases);
}

export function listOf(games: readonly Game[]): List {
  return {
    games: games.map(({ id, short }) => ({ id, name: short })),
    entries: games.flatMap((game) => [
      ...game.rules.map((rule) =>
        entry(
          'rule',
          rule,
          rule.aliases,
          rule.terms.map(({ term }) => term),
        ),
      ),
      ...game.calculatorPages.map((page) => ({
        ...entry('calculator', page, page.calculator.aliases),
        rule: page.rule.id,
      })),
      ...(game.evening ? [entry('page', game.evening, EVENING_ALIASES)] : []),
      ...game.missing.map((subject) => missingEntry(game, subject)),
    ]),
  };
}

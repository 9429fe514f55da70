import type { Listing, List } from '../../search/records.ts';
import type { Game, Page } from '../content/model.ts';

function entry(kind: Listing['kind'], page: Page, aliases: readonly string[], terms: readonly string[] = []): Listing {
  return { kind, game: page.game.id, id: page.id, title: page.title, summary: page.summary, terms, aliases };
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
      ...game.missing.map(({ name, aliases }) =>
        entry('missing', { game, id: '', title: name, summary: '', href: '' }, aliases),
      ),
    ]),
  };
}

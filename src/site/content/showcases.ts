import { mistake } from '../../build/mistake.ts';
import { effectOf } from '../../calculator/odds/readings.ts';
import { calculatorHref } from '../../ui/addresses.ts';
import type { Showcase } from '../../ui/game-wide/TableRulings.tsx';
import { setUp } from './game-code.ts';
import type { Game } from './model.ts';

/** What each switchable ruling does to its author's example. */
export function showcasesOf(game: Game): Record<string, Showcase> {
  const showcases: Record<string, Showcase> = {};
  for (const { file, rulings } of game.rules) {
    for (const { key, example } of rulings) {
      if (!key || !example) continue;
      const { name, query, calculator, values } = setUp(game.id, example, file);
      const odds = calculator.odds(values);
      const effect =
        effectOf(calculator, values, odds, key) ??
        mistake(file, `The ruling “${key}” changes nothing in “${example}”.`, 'Choose a set-up whose odds it changes.');
      const { detail, setUp: brief = detail } = calculator.report(values, odds);
      showcases[key] = { effect, setUp: `${calculator.title}: ${brief}`, href: calculatorHref(game.id, name, query) };
    }
  }
  return showcases;
}

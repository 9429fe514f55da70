import { mistake, oneOf } from '../../build/mistake.ts';
import { calculatorNamed, calculatorsOf } from './game-code.ts';
import type { Game, Rule } from './model.ts';

export function ruleNamed(game: Game, id: string, place: string): Rule {
  const found = game.rules.find((rule) => rule.id === id);
  return found ?? mistake(place, `${game.id} has no rule “${id}”.`, oneOf(game.rules.map((rule) => rule.id)));
}

function checkRule({ game, file, id, source, rulings }: Rule): void {
  const sources = game.sources.map((each) => each.id);
  for (const name of source)
    if (!sources.includes(name)) mistake(file, `${game.id} has no source “${name}”.`, oneOf(sources));
  for (const { key, example } of rulings) {
    if (key === undefined) continue;
    if (game.switches[key]?.rule !== id) {
      mistake(
        file,
        `The ruling “${key}” is not one of this rule’s.`,
        `Declare it for “${id}” in src/games/${game.id}/rulings.ts.`,
      );
    }
    if (!example)
      mistake(file, `The ruling “${key}” has no example.`, 'Add a calculator set-up whose odds it changes.');
  }
}

/** Checks that everything a game's files name is there. */
export function checkGame(game: Game): void {
  game.rules.forEach(checkRule);
  calculatorNamed(game.id, game.calculator, game.file);
  for (const { rule } of Object.values(game.compare)) if (rule) ruleNamed(game, rule, game.file);
  for (const name of calculatorsOf(game.id).keys()) {
    if (game.calculatorPages.some(({ id }) => id === name)) continue;
    mistake(
      `src/games/${game.id}/calculators/${name}.ts`,
      `The calculator “${name}” is in no rule.`,
      'Add it to a rule’s “calculators”.',
    );
  }
  for (const [key, { rule }] of Object.entries(game.switches)) {
    const { rulings, file } = ruleNamed(game, rule, `src/games/${game.id}/rulings.ts`);
    if (!rulings.some((ruling) => ruling.key === key))
      mistake(file, `The ruling “${key}” is not explained.`, 'Add it to “rulings”.');
  }
}

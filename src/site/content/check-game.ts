import { mistake, oneOf } from '../../build/mistake.ts';
import { calculatorNamed, calculatorsOf } from './game-code.ts';
import type { Game, Rule } from './model.ts';
import type { Absence } from './schemas.ts';

export function ruleNamed(game: Game, id: string, place: string): Rule {
  const found = game.rules.find((rule) => rule.id === id);
  return found ?? mistake(place, `${game.id} has no rule “${id}”.`, oneOf(game.rules.map((rule) => rule.id)));
}

export function sourceNamed(game: Game, id: string, place: string): Game['sources'][number] {
  const found = game.sources.find((source) => source.id === id);
  return found ?? mistake(place, `${game.id} has no source “${id}”.`, oneOf(game.sources.map((source) => source.id)));
}

function checkAbsence(game: Game, { kind, source, page }: Absence, what: string, file: string): void {
  if (kind === 'silent') {
    if (source ?? page)
      mistake(
        file,
        `“${what}” is silent, so there is nowhere to send the reader.`,
        'Remove its “source” and “page”, or make its “kind” cut-off.',
      );
  } else if (source) sourceNamed(game, source, file);
  else mistake(file, `“${what}” is cut off, and has no “source”.`, oneOf(game.sources.map(({ id }) => id)));
}

function checkRule({ game, file, id, source, rulings, gaps }: Rule): void {
  for (const name of source) sourceNamed(game, name, file);
  for (const gap of gaps) checkAbsence(game, gap, gap.text, file);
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
  for (const missing of game.missing) checkAbsence(game, missing, missing.name, game.file);
  const { evening } = game;
  evening?.read.forEach(({ rule }) => ruleNamed(game, rule, evening.file));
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

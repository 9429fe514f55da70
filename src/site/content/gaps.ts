import { sourceNamed } from './check-game.ts';
import type { Game, Rule } from './model.ts';
import type { Absence } from './schemas.ts';

export const GAP_LABELS: Record<Absence['kind'], string> = {
  'cut-off': 'Gap in our copy',
  silent: 'Gap in the original',
};

/** A gap in a rule, or a whole subject that is missing. */
export interface NamedGap extends Absence {
  readonly name: string;
  readonly text?: string;
  readonly rule?: Rule;
}

/** Where to send a reader for what our copy lacks. A silent original is nowhere to look. */
export function whereToLook(game: Game, { source, page }: Absence): { words: string; url: string } | undefined {
  if (source === undefined) return undefined;
  const { title, url } = sourceNamed(game, source, game.file);
  if (page) return { words: `Look at page ${page} of the original`, url };
  return { words: game.sources.length > 1 ? `Look in “${title}”` : 'Look in the original', url };
}

/** Every gap that stops play: those in rules, in reading order, then whole subjects. */
export function gapsThatStopPlay({ rules, missing }: Game): NamedGap[] {
  const inRules = rules.flatMap((rule) => rule.gaps.map((gap) => ({ ...gap, name: rule.title, rule })));
  return [...inRules, ...missing].filter(({ stops }) => stops);
}

import type { z } from 'astro/zod';
import { mistake } from '../../build/mistake.ts';
import { figure, signed } from '../../dice/format.ts';
import { constantsOf } from './game-code.ts';

function dig(from: unknown, path: readonly (string | number)[]): unknown {
  return path.reduce((holder, key) => (holder as Record<string | number, unknown> | undefined)?.[key], from);
}

/** Replaces `{NAME}`, `{NAME.key}` and `{+NAME}` with the game's constants. */
function filled(text: string, game: string, file: string): string {
  return text.replace(/\{(\+?)([^{}]+)\}/g, (whole, sign: string, path: string) => {
    const value = dig(constantsOf(game), path.split('.'));
    if (typeof value === 'number') return sign ? signed(value) : figure(value);
    if (typeof value === 'string') return value;
    return mistake(file, `“${whole}” is no constant.`, `Name a number or text exported from src/games/${game}/rules/.`);
  });
}

/** Checked here and not by the collection, whose errors leave out the value. */
export function frontMatter<S extends z.ZodTypeAny>(schema: S, data: unknown, game: string, file: string): z.output<S> {
  const parsed = schema.safeParse(data);
  if (!parsed.success) {
    const problems = parsed.error.issues.map(({ path, message }) => {
      const value = dig(data, path);
      if (path.length === 0) return `${message}.`;
      return value === undefined
        ? `“${path.join('.')}” is missing.`
        : `“${path.join('.')}” is ${JSON.stringify(value)}: ${message}.`;
    });
    mistake(file, `Bad front matter. ${problems.join(' ')}`, 'Correct it to match the fields in docs/authoring.md.');
  }
  return JSON.parse(JSON.stringify(parsed.data), (_, value: unknown) =>
    typeof value === 'string' ? filled(value, game, file) : value,
  ) as z.output<S>;
}

import type { RollPattern } from '../calculator/inputs/roll-pattern.ts';

/** Each game's patterns, by its id. */
export type RollPatterns = Readonly<Record<string, readonly RollPattern[]>>;

export interface RollQuery {
  readonly game: string;
  readonly calculator: string;
  /** As typed, for the calculator to check. */
  readonly entries: Readonly<Record<string, string>>;
}

const DIGITS = String.raw`\d+(?:\.\d+)?`;
const TOKEN = new RegExp(String.raw`\d*d\d+|[+-]?${DIGITS}|[a-z]+|\S`, 'g');
const SIGNS: Readonly<Record<string, string>> = { '': '[+-]?', '+': '[+-]', '=': '' };
const ASIDE = /^(what|whats|are|is|the|my|odds|chances?|probability|of|for|a|on|at|with|roll|rolling|[?%,:])$/;

/** "Odds of 1d20 + 7 against 15?" as "d20 +7 vs 15 ". */
function tidied(query: string): string {
  const plain = query
    .normalize('NFKC')
    .toLowerCase()
    .replace(/['’]/g, '')
    .replace(/[‐-―−]|\bminus\b/g, '-')
    .replace(/\bplus\b/g, '+')
    .replace(/([+-])\s+/g, '$1')
    .replace(/(?<![a-z])(versus|against|vs?\.?)(?![a-z])|>=|≥/g, ' vs ')
    .replace(/\btarget\b/g, 'tn')
    // A target is often written "9+".
    .replace(/(?<=\d)\+(?!\d)/g, ' ');
  const tokens = (plain.match(TOKEN) ?? []).filter((token) => !ASIDE.test(token));
  return tokens.map((token) => `${token.replace(/^1d/, 'd')} `).join('');
}

function expression(shape: string): RegExp {
  const parts = shape.split(' ').map((part) => {
    const optional = part.endsWith('?') ? '?' : '';
    const [, sign = '', field, words] = /^<([+=]?)(\w+)(?::(.+))?>/.exec(part) ?? [];
    const body = field ? `(?<${field}>${words ?? `${SIGNS[sign]}${DIGITS}`})` : `(?:${part.replace('?', '')})`;
    return `(?:${body} )${optional}`;
  });
  return new RegExp(`^${parts.join('')}$`);
}

/** The query as a roll in each game that can read it as one. */
export function rollsIn(query: string, patterns: RollPatterns): RollQuery[] {
  if (!/\d/.test(query.normalize('NFKC'))) return [];
  const text = tidied(query);
  return Object.entries(patterns).flatMap(([game, own]) => {
    for (const { calculator, shape, fixed } of own) {
      const match = expression(shape).exec(text);
      if (!match) continue;
      const typed = Object.entries(match.groups ?? {}).flatMap(([key, value]) =>
        value ? [[key, value.replace('+', '')] as const] : [],
      );
      return { game, calculator, entries: { ...fixed, ...Object.fromEntries(typed) } };
    }
    return [];
  });
}

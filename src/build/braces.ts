import { count, figure, listed, signed, span, wholePercent } from '../dice/format.ts';
import { Fraction } from '../dice/fraction.ts';
import { mistake, oneOf } from './mistake.ts';

/** The names that an author may use, and their values. */
export type Scope = Readonly<Record<string, unknown>>;

/** A pair of braces, or one that has lost its partner. */
export const BRACES = /\{[^{}]*\}|[{}]/g;

const REQUEST = /^(\+?)([A-Za-z][\w-]*(?:\.[\w-]+)*)(?: as (?:(00)|([^/]+)\/([^/]+)))?$/;

/** `+NAME.key as 00` or `NAME as round/rounds`, taken apart. */
export interface Request {
  readonly path: readonly string[];
  /** How to set a number, where that is not plainly. */
  readonly format?: (value: number) => string;
}

export function requestIn(written: string): Request | undefined {
  const [, plus, path, padded, one, many] = REQUEST.exec(written.trim().replace(/\s+/g, ' ')) ?? [];
  if (!path || (plus && (padded || one))) return undefined;
  const request = { path: path.split('.') };
  if (padded) return { ...request, format: (value) => figure(value).padStart(2, '0') };
  if (one) return { ...request, format: (value) => count(value, one, many) };
  return plus ? { ...request, format: signed } : request;
}

const hasKeys = (value: unknown): value is Scope => typeof value === 'object' && value !== null;

function inWords(value: unknown, format: Request['format']): string | undefined {
  if (typeof value === 'number') return (format ?? figure)(value);
  if (Array.isArray(value)) {
    const items = value.map((item) => inWords(item, format));
    return items.every((item) => item !== undefined) ? listed(items, 'and') : undefined;
  }
  if (format) return undefined;
  if (typeof value === 'string') return value;
  if (value instanceof Fraction) return wholePercent(value);
  if (!hasKeys(value)) return undefined;
  const { name, low, high } = value;
  if (typeof name === 'string') return name;
  return typeof low === 'number' && typeof high === 'number' ? span(figure(low), figure(high)) : undefined;
}

/** What a request stands for, in words. `typed` is how the author put it. */
export function answer({ path, format }: Request, scope: Scope, typed: string, place: string): string {
  const keysOf = (holder: unknown): string[] => (hasKeys(holder) ? Object.getOwnPropertyNames(holder) : []);
  const remedy = (holder: unknown, otherwise: string): string =>
    keysOf(holder).length > 0 ? oneOf(keysOf(holder)) : otherwise;
  let value: unknown = scope;
  for (const key of path) {
    if (!keysOf(value).includes(key))
      mistake(place, `In “${typed}”, “${key}” is unknown.`, remedy(value, `Delete “.${key}”.`));
    value = (value as Scope)[key];
  }
  const words = inWords(value, format);
  if (words !== undefined) return words;
  if (inWords(value, undefined)) mistake(place, `“${typed}” is not a number.`, 'Give its name alone.');
  return mistake(place, `“${typed}” has several parts.`, `Name one after a dot. ${remedy(value, '')}`);
}

/** Replaces each pair of braces with the constant that it names. `placeOf` finds the line of one. */
export function filled(text: string, constants: Scope, placeOf: (typed: string) => string): string {
  return text.replace(BRACES, (typed) => {
    const request =
      requestIn(typed.slice(1, -1)) ??
      mistake(
        placeOf(typed),
        typed.length === 1 ? `This “${typed}” has no partner.` : `“${typed}” does not name a constant.`,
        'Braces hold only NAME, NAME.key, +NAME, NAME as 00 or NAME as round/rounds. Type anything else without them.',
      );
    return answer(request, constants, typed, placeOf(typed));
  });
}

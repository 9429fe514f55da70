import { listed } from '../../dice/format.ts';
import { checkDraft, draftOf, type Problems } from '../inputs/draft.ts';
import type { Field, Fields, Values, ValuesOf } from '../inputs/fields.ts';
import { quoted } from '../inputs/spelling.ts';

function isRecord(given: unknown): given is Record<string, unknown> {
  return Object.prototype.toString.call(given) === '[object Object]';
}

function isArrayOf(given: unknown, fits: (item: unknown) => boolean): boolean {
  // Spreading turns an array's holes into items.
  return Array.isArray(given) && [...(given as unknown[])].every(fits);
}

const isNumber = (given: unknown): boolean => typeof given === 'number';
const isString = (given: unknown): boolean => typeof given === 'string';
const isMember = (given: unknown): boolean =>
  isRecord(given) && isString(given.name) && isNumber(given.score) && Object.keys(given).length === 2;

const TYPES: Record<Field['kind'], [name: string, fits: (given: unknown) => boolean]> = {
  integer: ['a number', isNumber],
  choice: ['a string', isString],
  text: ['a string', isString],
  toggle: ['true or false', (given) => typeof given === 'boolean'],
  list: ['an array of numbers', (given) => isArrayOf(given, isNumber)],
  roster: ['an array of { name: string, score: number }', (given) => isArrayOf(given, isMember)],
};

function described(given: unknown): string {
  if (given === null || given === undefined) return `${given}`;
  if (Array.isArray(given)) return 'this array';
  if (typeof given === 'function') return 'a function';
  return typeof given === 'object' ? 'this object' : `the ${typeof given} ${quoted(String(given))}`;
}

export function wrongType(subject: string, wanted: string, given: unknown): never {
  throw new TypeError(`${subject} takes ${wanted}, not ${described(given)}.`);
}

export function checkType(subject: string, kind: Field['kind'], given: unknown): void {
  const [name, fits] = TYPES[kind];
  if (!fits(given)) wrongType(subject, name, given);
}

export function refuseProblems(problems: Problems): void {
  const messages = Object.entries(problems).map(([key, problem]) => `${key}: ${problem}`);
  if (messages.length > 0) throw new RangeError(messages.join(' '));
}

/** A program's inputs, with the defaults filled in. Past their types, they are checked just as a form's are. */
export function checkedValues<F extends Fields>(fields: F, given: unknown = {}): ValuesOf<F> {
  const keys = Object.keys(fields);
  if (!isRecord(given)) wrongType('This', `an object with any of ${listed(keys, 'and')}`, given);
  const unknown = Object.keys(given).find((key) => !keys.includes(key));
  if (unknown !== undefined) throw new TypeError(`There is no input ${quoted(unknown)}. Use ${listed(keys, 'or')}.`);
  for (const [key, { label, kind }] of Object.entries(fields)) {
    if (given[key] !== undefined) checkType(`${key}: ${label}`, kind, given[key]);
  }
  const { values, problems } = checkDraft(fields, draftOf(fields, given as Partial<Values>));
  refuseProblems(problems);
  return values as ValuesOf<F>;
}

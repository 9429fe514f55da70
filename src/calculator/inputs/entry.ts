import { count, figure, listed, signed } from '../../dice/format.ts';
import { range } from '../../dice/range.ts';
import type { ChoiceField, Field, IntegerField, ListField, Member, RosterField, TextField, Value } from './fields.ts';
import { quoted, slug, wholeNumber, wholeNumbers } from './spelling.ts';

export interface MemberEntry {
  readonly name: string;
  readonly score: string;
}

/** What a control or a link holds for one field, before it is checked. */
export type Entry = string | readonly MemberEntry[];

/** A value, or a sentence that names the field and what it takes. */
export type Reading<V = Value> = { value: V; problem?: undefined } | { value?: undefined; problem: string };

const SWITCHES = new Map([
  ...['1', 'true', 'yes', 'on'].map((word) => [word, true] as const),
  ...['0', 'false', 'no', 'off'].map((word) => [word, false] as const),
]);

function refuse(field: Field, takes: string, typed: string): { problem: string } {
  return { problem: `${field.label} takes ${takes}${typed.trim() ? `, not ${quoted(typed)}` : ''}.` };
}

export function readInteger(field: IntegerField, typed: string): Reading<number> {
  const { min, max, step } = field;
  const value = wholeNumber(typed);
  if (value !== undefined && value >= min && value <= max && (value - min) % step === 0) return { value };
  const steps = step === 1 ? '' : ` in steps of ${step}`;
  const all = range(min, max, step).map(figure);
  const takes = all.length <= 3 ? listed(all, 'or') : `a whole number from ${figure(min)} to ${figure(max)}${steps}`;
  return refuse(field, takes, typed);
}

function readChoice(field: ChoiceField, typed: string): Reading<string> {
  const wanted = slug(typed);
  const options = Object.entries(field.options);
  const [value] = options.find(([key]) => key === wanted) ?? options.find(([, label]) => slug(label) === wanted) ?? [];
  return value === undefined ? refuse(field, listed(Object.keys(field.options), 'or'), typed) : { value };
}

export function readText({ label, limit }: TextField, typed: string): Reading<string> {
  const value = typed.replace(/\r\n?/g, '\n').trim();
  const { length } = [...value];
  if (length > limit) return { problem: `${label} takes up to ${limit} characters, not ${length}.` };
  // A broken percent-escape decodes to U+FFFD.
  if (/[\uFFFD\p{Cs}]/u.test(value)) return { problem: `${label} has a damaged character (\uFFFD). Type it again.` };
  return { value };
}

function readList(field: ListField, typed: string): Reading<number[]> {
  const { min, max } = field.item;
  const value = wholeNumbers(typed);
  if (value && value.length <= field.limit && value.every((item) => item >= min && item <= max)) return { value };
  return refuse(field, `up to ${field.limit} whole numbers from ${min} to ${max}, with spaces between`, typed);
}

function readRoster(field: RosterField, entries: readonly MemberEntry[]): Reading<Member[]> {
  if (entries.length < 1 || entries.length > field.limit) {
    return { problem: `${field.label} takes 1 to ${field.limit} members, not ${entries.length}.` };
  }
  const value: Member[] = [];
  for (const entry of entries) {
    const [name, score] = [readText(field.name, entry.name), readInteger(field.score, entry.score)];
    if (name.value === undefined || score.value === undefined) {
      return { problem: `Member ${value.length + 1}: ${name.problem ?? score.problem}` };
    }
    value.push({ name: name.value, score: score.value });
  }
  return { value };
}

export function readEntry(field: Field, entry: Entry): Reading {
  if (field.kind === 'roster') return readRoster(field, entry as readonly MemberEntry[]);
  const typed = entry as string;
  switch (field.kind) {
    case 'integer':
      return readInteger(field, typed);
    case 'choice':
      return readChoice(field, typed);
    case 'text':
      return readText(field, typed);
    case 'list':
      return readList(field, typed);
    case 'toggle': {
      const value = SWITCHES.get(`${wholeNumber(typed) ?? slug(typed)}`);
      return value === undefined ? refuse(field, '0 or 1', typed) : { value };
    }
  }
}

/** The clean entry for a value. */
export function entryOf(field: Field, value: Value): Entry {
  if (field.kind === 'roster') return (value as Member[]).map(({ name, score }) => ({ name, score: `${score}` }));
  if (field.kind === 'list') return (value as number[]).join(' ');
  return `${typeof value === 'boolean' ? Number(value) : (value as string | number)}`;
}

/** A value as a reader would say it. */
export function spoken(field: Field, value: Value): string {
  if (field.kind === 'integer') return (field.signed ? signed : figure)(value as number);
  if (field.kind === 'choice') return field.options[value as string] ?? '';
  if (field.kind === 'toggle') return value ? 'Yes' : 'No';
  if (field.kind === 'roster') return count((value as Member[]).length, 'member');
  return entryOf(field, value) as string;
}

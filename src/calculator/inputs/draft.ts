import { writeEntry, readEntry, type Entry } from './entry.ts';
import type { Field, Fields, Value, Values } from './fields.ts';

/** A form's entries as they stand, good or bad. A field that is left out has its default. */
export type Draft = Readonly<Record<string, Entry>>;

export type Problems = Readonly<Record<string, string>>;

export interface Checked {
  /** A bad field has its default here, so these are the reader's values only when there are no problems. */
  readonly values: Values;
  readonly problems: Problems;
}

export function checkDraft(fields: Fields, draft: Draft): Checked {
  const values: Record<string, Value> = {};
  const problems: Record<string, string> = {};
  for (const [key, field] of Object.entries(fields)) {
    const entry = draft[key];
    const parsed = entry === undefined ? undefined : readEntry(field, entry);
    values[key] = parsed?.value ?? field.default;
    if (parsed?.problem) problems[key] = parsed.problem;
  }
  return { values, problems };
}

export function draftOf(fields: Fields, values: Partial<Values>): Draft {
  return Object.fromEntries(
    Object.entries(fields).flatMap(([key, field]) => {
      const value = values[key];
      return value === undefined ? [] : [[key, writeEntry(field, value)]];
    }),
  );
}

/** A good entry in its clean form, and a bad one as it was typed. */
export function cleaned(field: Field, entry: Entry | undefined): Entry {
  if (entry === undefined) return writeEntry(field, field.default);
  const { value } = readEntry(field, entry);
  return value === undefined ? entry : writeEntry(field, value);
}

export function isDefault(field: Field, entry: Entry | undefined): boolean {
  return JSON.stringify(cleaned(field, entry)) === JSON.stringify(cleaned(field, undefined));
}

import { count, figure, listed, signed } from '../../dice/format.ts';
import { range } from '../../dice/range.ts';
import type { ChoiceField, Field, IntegerField, ListField, Member } from './fields.ts';
import type { RosterField, TextField, ToggleField } from './fields.ts';
import { quoted, slug, wholeNumber, wholeNumbers } from './spelling.ts';

export interface MemberEntry {
  readonly name: string;
  readonly score: string;
}

/** What a control or a link holds for one field, before it is checked. */
export type Entry<F extends Field = Field> = F extends RosterField ? readonly MemberEntry[] : string;

/** A value, or a sentence that names the field and what it takes. */
export type Parsed<V> = { value: V; problem?: undefined } | { value?: undefined; problem: string };

/** How one kind of field turns entries into values, and values into clean entries and into words. */
interface Kind<F extends Field> {
  read(field: F, entry: Entry<F>): Parsed<F['default']>;
  write(value: F['default']): Entry<F>;
  say(field: F, value: F['default']): string;
}

function refuse(field: Field, takes: string, typed: string): { problem: string } {
  return { problem: `${field.label} takes ${takes}${typed.trim() ? `, not ${quoted(typed)}` : ''}.` };
}

const integer: Kind<IntegerField> = {
  read(field, typed) {
    const { min, max, step } = field;
    const value = wholeNumber(typed);
    if (value !== undefined && value >= min && value <= max && (value - min) % step === 0) return { value };
    if (max - min <= 2 * step) return refuse(field, listed(range(min, max, step).map(figure), 'or'), typed);
    const steps = step === 1 ? '' : ` in steps of ${step}`;
    return refuse(field, `a whole number from ${figure(min)} to ${figure(max)}${steps}`, typed);
  },
  write: String,
  say: (field, value) => (field.signed ? signed(value) : figure(value)),
};

const choice: Kind<ChoiceField> = {
  read(field, typed) {
    const [wanted, options] = [slug(typed), Object.entries(field.options)];
    const [value] = options.find(([key]) => key === wanted) ?? options.find(([, name]) => slug(name) === wanted) ?? [];
    return value === undefined ? refuse(field, listed(Object.keys(field.options), 'or'), typed) : { value };
  },
  write: String,
  say: (field, value) => field.options[value] ?? '',
};

const toggle: Kind<ToggleField> = {
  read(field, typed) {
    const word = `${wholeNumber(typed) ?? slug(typed)}`;
    if (['1', 'true', 'yes', 'on'].includes(word)) return { value: true };
    return ['0', 'false', 'no', 'off'].includes(word) ? { value: false } : refuse(field, '0 or 1', typed);
  },
  write: (value) => (value ? '1' : '0'),
  say: (_, value) => (value ? 'Yes' : 'No'),
};

const text: Kind<TextField> = {
  read({ label, limit, paragraphs }, typed) {
    const lines = typed.replace(/\r\n?/g, '\n').trimEnd();
    // The first of several lines may be indented like the rest.
    const value = paragraphs && lines.trim().includes('\n') ? lines.replace(/^\s*\n/, '') : lines.trim();
    const { length } = [...value];
    if (length > limit) return { problem: `${label} takes up to ${limit} characters, not ${length}.` };
    // A broken percent-escape decodes to U+FFFD.
    if (/[\uFFFD\p{Cs}]/u.test(value)) return { problem: `${label} has a damaged character (\uFFFD). Type it again.` };
    return { value };
  },
  write: String,
  say: (_, value) => value,
};

const list: Kind<ListField> = {
  read(field, typed) {
    const { min, max } = field.item;
    const value = wholeNumbers(typed);
    if (value && value.length <= field.limit && value.every((item) => item >= min && item <= max)) return { value };
    return refuse(field, `up to ${field.limit} whole numbers from ${min} to ${max}, with spaces between`, typed);
  },
  write: (value) => value.join(' '),
  say: (_, value) => value.join(', '),
};

const roster: Kind<RosterField> = {
  read(field, entries) {
    if (entries.length < 1 || entries.length > field.limit) {
      return { problem: `${field.label} takes 1 to ${field.limit} members, not ${entries.length}.` };
    }
    const value: Member[] = [];
    for (const entry of entries) {
      const [name, score] = [text.read(field.name, entry.name), integer.read(field.score, entry.score)];
      if (name.value === undefined || score.value === undefined) {
        return { problem: `Member ${value.length + 1}: ${name.problem ?? score.problem}` };
      }
      value.push({ name: name.value, score: score.value });
    }
    return { value };
  },
  write: (value) => value.map(({ name, score }) => ({ name, score: integer.write(score) })),
  say: (_, value) => count(value.length, 'member'),
};

const KINDS: { [F in Field as F['kind']]: Kind<F> } = { integer, choice, toggle, text, list, roster };

function kindOf<F extends Field>(field: F): Kind<F> {
  return KINDS[field.kind] as Kind<F>;
}

export function readEntry<F extends Field>(field: F, entry: Entry<F>): Parsed<F['default']> {
  return kindOf(field).read(field, entry);
}

export function writeEntry<F extends Field>(field: F, value: F['default']): Entry<F> {
  return kindOf(field).write(value);
}

export function sayValue<F extends Field>(field: F, value: F['default']): string {
  return kindOf(field).say(field, value);
}

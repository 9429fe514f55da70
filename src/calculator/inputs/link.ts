import { cleaned, isDefault, type Draft } from './draft.ts';
import type { Entry, MemberEntry } from './entry.ts';
import type { Field, Fields } from './fields.ts';
import { shortened, slug } from './spelling.ts';

/** Room for a spell card full of characters that each take twelve to escape. */
const LINK_LIMIT = 32_000;

/** More than any number, choice, list or member's name takes. */
const LONGEST_WORD = 100;
/** What a sentence, or a chat's formatting, leaves on the end of a link. */
const SENTENCE_END = /(?<=[a-z\d])[\s\p{P}>|~`]+$/iu;

export interface Link {
  readonly draft: Draft;
  /** Whether it names any field. Such a link is read against the defaults alone. */
  readonly hasValues: boolean;
  /** Why none of the link was read. */
  readonly refusal?: string;
}

type Pair = [key: string, value: string];

function allOf(pairs: readonly Pair[], wanted: string): string[] {
  return pairs.flatMap(([key, value]) => (key === wanted ? [value] : []));
}

function membersIn(pairs: readonly Pair[]): MemberEntry[] {
  const [names, scores] = [allOf(pairs, 'name'), allOf(pairs, 'score')];
  if (names.length === scores.length) return names.map((name, at) => ({ name, score: scores[at] ?? '' }));
  // Something is left out, so go by position: a score belongs to the name just before it.
  const members: MemberEntry[] = [];
  let named = false;
  for (const [key, value] of pairs) {
    if (key === 'name') members.push({ name: value, score: '' });
    else if (key === 'score') members.push({ name: '', ...(named && members.pop()), score: value });
    else continue;
    named = key === 'name';
  }
  return members;
}

export function readLink(fields: Fields, query: string): Link {
  if (query.length > LINK_LIMIT) {
    const refusal = `This link is too long to read: ${query.length} characters, where the limit is ${LINK_LIMIT}.`;
    return { draft: {}, hasValues: true, refusal };
  }
  const pairs = [...new URLSearchParams(query)].map(([written, value]): Pair => {
    // Some mail and chat programs leave "&amp;" in a copied link.
    const key = slug(written).replace(/^amp;/, '');
    return [key, key === 'name' || fields[key]?.kind === 'text' ? value : value.replace(SENTENCE_END, '')];
  });
  const draft: Record<string, Entry> = {};
  let hasValues = false;
  for (const [key, field] of Object.entries(fields)) {
    const all = allOf(pairs, key);
    const entry =
      field.kind === 'roster' ? membersIn(pairs) : 'repeated' in field ? all.join('\n') : (all.at(-1) ?? '');
    const given = (typeof entry === 'string' ? entry.trim() : entry).length > 0;
    if (given) draft[key] = cleaned(field, entry);
    hasValues ||= given || all.length > 0;
  }
  return { draft, hasValues };
}

function pairsOf(key: string, field: Field, typed?: Entry): Pair[] {
  const entry = cleaned(field, typed);
  // What is far too long stays too long, but cannot have the whole link refused.
  const cut = (text: string): string => shortened(text, field.kind === 'text' ? field.limit : LONGEST_WORD);
  if (typeof entry === 'string') {
    return ('repeated' in field ? entry.split('\n') : [entry]).flatMap((line) =>
      line.trim() ? [[key, cut(line)]] : [],
    );
  }
  return entry.flatMap(({ name, score }): Pair[] => [
    ['name', cut(name)],
    ['score', cut(score)],
  ]);
}

/** Lists what differs from the defaults, and always at least one value, so that no reader's own rulings apply to it. */
export function writeLink(fields: Fields, draft: Draft): string {
  const all = Object.entries(fields);
  const changed = all.flatMap(([key, field]) => (isDefault(field, draft[key]) ? [] : pairsOf(key, field, draft[key])));
  const defaults = all.map(([key, field]) => pairsOf(key, field));
  const query = new URLSearchParams(changed.length > 0 ? changed : defaults.find((pairs) => pairs.length > 0));
  // Chat programs take these for formatting, or for the end of a sentence.
  return query.toString().replace(/[*_.]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
}

import { cleaned, isDefault, type Draft } from './draft.ts';
import type { Entry, MemberEntry } from './entry.ts';
import type { Fields } from './fields.ts';
import { slug } from './spelling.ts';

/** Room for a spell card full of characters that each take twelve to escape. */
const LINK_LIMIT = 32_000;

export interface Link {
  readonly draft: Draft;
  /** Whether it names any field. Such a link is read against the defaults alone. */
  readonly hasValues: boolean;
  /** Why none of the link was read. */
  readonly refusal?: string;
}

type Pair = [key: string, value: string];

function membersIn(pairs: readonly Pair[]): MemberEntry[] {
  const all = (wanted: string): string[] => pairs.flatMap(([key, value]) => (key === wanted ? [value] : []));
  const [names, scores] = [all('name'), all('score')];
  if (names.length === scores.length) return names.map((name, at) => ({ name, score: scores[at] ?? '' }));
  // Something is left out, so go by position: a score belongs to the name just before it.
  const marked = pairs.filter(([key]) => key === 'name' || key === 'score');
  return marked.flatMap(([key, value], at): MemberEntry[] => {
    const [nextKey, next = ''] = marked[at + 1] ?? [];
    if (key === 'name') return [{ name: value, score: nextKey === 'score' ? next : '' }];
    return marked[at - 1]?.[0] === 'name' ? [] : [{ name: '', score: value }];
  });
}

export function readLink(fields: Fields, query: string): Link {
  if (query.length > LINK_LIMIT) {
    const refusal = `This link is too long to read: ${query.length} characters, where the limit is ${LINK_LIMIT}.`;
    return { draft: {}, hasValues: true, refusal };
  }
  // Some mail and chat programs leave "&amp;" in a copied link.
  const pairs = [...new URLSearchParams(query)].map(([key, value]): Pair => [slug(key).replace(/^amp;/, ''), value]);
  const last = new Map(pairs);
  const draft: Record<string, Entry> = {};
  let hasValues = false;
  for (const [key, field] of Object.entries(fields)) {
    const entry = field.kind === 'roster' ? membersIn(pairs) : (last.get(key) ?? '');
    const given = (typeof entry === 'string' ? entry.trim() : entry).length > 0;
    if (given) draft[key] = cleaned(field, entry);
    hasValues ||= given || last.has(key);
  }
  return { draft, hasValues };
}

function pairsOf(key: string, entry: Entry): Pair[] {
  if (typeof entry === 'string') return entry.trim() ? [[key, entry]] : [];
  return entry.flatMap(({ name, score }): Pair[] => [
    ['name', name],
    ['score', score],
  ]);
}

/** Lists what differs from the defaults, and always at least one value, so that no reader's own rulings apply to it. */
export function writeLink(fields: Fields, draft: Draft): string {
  const all = Object.entries(fields);
  const changed = all.flatMap(([key, field]) =>
    isDefault(field, draft[key]) ? [] : pairsOf(key, cleaned(field, draft[key])),
  );
  const defaults = all.map(([key, field]) => pairsOf(key, cleaned(field, undefined)));
  const query = new URLSearchParams(changed.length > 0 ? changed : defaults.find((pairs) => pairs.length > 0));
  // Chat programs take these for formatting, or for the end of a sentence.
  return query.toString().replace(/[*_.]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
}

import * as v from 'valibot';
import { VERSION } from '../calculator/versioned.ts';
import { fits, ITEM, LOGGED } from './formats.ts';
import { CHARACTER, itemsOf, type Kinds } from './items.ts';

const FORMAT = 'arithmancy-table';
const MEGABYTE = 1_000_000;
/** Twice what a browser will store for a site. */
export const PARCEL_LIMIT = 10 * MEGABYTE;

const CONTENTS = v.object({
  items: v.array(ITEM),
  rulings: v.optional(v.string()),
  log: v.optional(v.array(LOGGED)),
  /** Stored text that could not be read, by its key. */
  unreadable: v.optional(v.record(v.string(), v.string())),
});

/** What a backup file or a link carries. A link has items alone. */
export type Parcel = v.InferOutput<typeof CONTENTS>;

export type Unpacked = { parcel: Parcel; refusal?: undefined } | { parcel?: undefined; refusal: string; game?: string };

export function pack(game: string, parcel: Parcel): string {
  return JSON.stringify({ format: FORMAT, version: VERSION, game, ...parcel });
}

export function tooLarge(size: number): Unpacked | undefined {
  if (size <= PARCEL_LIMIT) return undefined;
  return {
    refusal: `It holds ${Math.ceil(size / MEGABYTE)} MB, and a backup is at most ${PARCEL_LIMIT / MEGABYTE} MB.`,
  };
}

const HEADING = v.object({
  format: v.literal(FORMAT),
  version: v.number(),
  game: v.pipe(v.string(), v.regex(/^[a-z\d-]{1,40}$/)),
});
const NOT_OURS = { refusal: 'It is not an Arithmancy backup.' };

export function unpack(game: string, kinds: Kinds, text: string): Unpacked {
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    if (!text.trim()) return { refusal: 'It is empty.' };
    if (text.includes('\0'))
      return { refusal: 'It is not UTF-8 text, as a backup is. If you edited it, save it as UTF-8.' };
    return text.includes(FORMAT) ? { refusal: 'It is cut off or damaged.' } : NOT_OURS;
  }
  if (!v.is(HEADING, data)) return NOT_OURS;
  if (data.version > VERSION)
    return { refusal: 'It comes from a newer release. Reload this page while online, and try again.' };
  if (data.game !== game) return { refusal: `It belongs to another game, ${data.game}.`, game: data.game };

  const { success, output: parcel, issues } = v.safeParse(CONTENTS, data, { abortEarly: true });
  if (!success) return { refusal: `It is damaged at “${v.getDotPath(issues[0])?.slice(0, 60)}”.` };
  const characters = new Set(itemsOf(parcel.items, CHARACTER).map(({ id }) => id));
  const seen = new Set<string>();
  const at = parcel.items.findIndex((item) => !fits(kinds, item, characters) || seen.size === seen.add(item.id).size);
  return at < 0 ? { parcel } : { refusal: `It is damaged at “items.${at}”.` };
}

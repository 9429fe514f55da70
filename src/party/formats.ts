import * as v from 'valibot';
import type { Kinds } from './items.ts';

/** The shapes of what is stored and sent. A value is checked against its field only where it is used. */
const ID = v.pipe(v.string(), v.regex(/^[\w-]{1,40}$/));

export const ITEM = v.object({
  id: ID,
  kind: v.string(),
  owner: v.optional(ID),
  sample: v.optional(v.boolean()),
  entries: v.record(v.string(), v.string()),
});

const LOOK = v.looseObject({ name: v.string() });

export const LOGGED = v.union([
  v.looseObject({
    id: ID,
    title: v.string(),
    setUp: v.string(),
    dice: v.array(v.looseObject({ label: v.string(), total: v.number() })),
    look: LOOK,
    why: v.union([v.string(), v.array(v.looseObject({ who: v.string(), look: LOOK, why: v.string() }))]),
    follows: v.optional(v.string()),
    who: v.optional(v.string()),
    saved: v.optional(v.string()),
  }),
  // A roll of format version 1 was no more than its line.
  v.object({ id: ID, line: v.string() }),
]);
export type Logged = v.InferOutput<typeof LOGGED>;

/** Whether an item is of one of this game's kinds, and has its owner if it should have one. */
export function fits(kinds: Kinds, item: v.InferOutput<typeof ITEM>, characters: ReadonlySet<string>): boolean {
  if (!Object.hasOwn(kinds, item.kind)) return false;
  return kinds[item.kind]?.owned ? characters.has(item.owner ?? '') : item.owner === undefined;
}

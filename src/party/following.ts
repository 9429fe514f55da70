import type { Entry, MemberEntry } from '../calculator/inputs/entry.ts';
import { mapValues } from '../calculator/inputs/fields.ts';
import { entryIn, leftBehind, same, type SeatedPlay } from './seating.ts';
import { filledBy, sittersOf, type Sitter, type Sitting } from './sitters.ts';
import { typedAfter } from './typed-dice.ts';

/** A planner's members as the GM left them, with the party's own brought up to date. */
function followMembers(
  members: readonly MemberEntry[],
  was: readonly MemberEntry[],
  now: readonly MemberEntry[],
): MemberEntry[] {
  if (same(members, was)) return [...now];
  return members.flatMap((member) => {
    const [before, after] = [was, now].map((list) => list.find(({ name }) => name === member.name.trim()));
    return before && !same(before, after) ? (after ?? []) : member;
  });
}

/** Whether the row that a character was given has been removed, or renamed. */
function hasLeftPlanner({ draft, seating }: SeatedPlay, { name }: Sitter): boolean {
  const has = (rows: Entry | undefined): boolean =>
    typeof rows === 'object' && rows.some((row) => row.name.trim() === name);
  return Object.entries(seating?.filled ?? {}).some(([key, rows]) => has(rows) && !has(draft[key] ?? rows));
}

/**
 * Brings the fields up to date with the seated characters, whichever calculator or tab changed them. It gives the same
 * play if nothing has changed.
 */
export function follow(sitting: Sitting, play: SeatedPlay): SeatedPlay {
  if (!play.seating) return play;
  const sitters = sittersOf(sitting, play.seating.seats).filter((sitter) => !hasLeftPlanner(play, sitter));
  const { filled, refusal } = filledBy(sitting, sitters);
  const seating = sitters.length > 0 ? { seats: sitters.map(({ seated }) => seated), filled } : undefined;
  if (same(seating, play.seating) && refusal === play.refusal) return play;
  // The numbers of a character who is gone, or cannot roll for now, stay as they were.
  if (!seating) return { ...play, seating, refusal };
  if (refusal) return refusal === play.refusal ? play : { ...play, refusal };

  const was = play.seating.filled;
  const wanted = mapValues({ ...leftBehind(sitting, play, false), ...filled }, (now, key) => {
    const [present, before] = [entryIn(sitting, play.draft, key), was[key]];
    if (same(now, before)) return present;
    return typeof now === 'object' && typeof before === 'object' && typeof present === 'object'
      ? followMembers(present, before, now)
      : now;
  });
  const moved = Object.keys(wanted).some((key) => !same(wanted[key], entryIn(sitting, play.draft, key)));
  // A series cannot carry on from a state that it did not bring about.
  const entries = moved ? { ...leftBehind(sitting, play, true), ...wanted } : {};
  const draft = { ...play.draft, ...entries };
  return { ...play, draft, typed: typedAfter(play, draft, 'edit'), seating, refusal };
}

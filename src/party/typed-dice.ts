import type { Draft } from '../calculator/inputs/draft.ts';
import type { Play } from '../calculator/rolls/play.ts';
import { atPlaces, type Typed } from '../calculator/rolls/throws.ts';

/** Tells a planner's rows apart, even several that are blank. */
function rowsOf({ members }: Draft): string[] {
  const names = typeof members === 'object' ? members.map(({ name }) => name.trim()) : [];
  return names.map((name, at) => `${names.slice(0, at).filter((other) => other === name).length} ${name}`);
}

/** A planner keeps typed dice by the row. This moves them to where their members stand in a new draft. */
export function typedAfter(before: Play, after: Draft, cause: 'tap' | 'edit'): Typed {
  const [was, now] = [rowsOf(before.draft), rowsOf(after)];
  if (was.length === 0) return before.typed;
  return atPlaces(before.typed, (place) => {
    const found = now.indexOf(was[place] ?? '');
    // A row that has only changed its name is still theirs, but after a tap a new name is someone else.
    const renamed = cause === 'edit' && was.length === now.length && !was.includes(now[place] ?? '');
    return found >= 0 ? found : renamed ? place : undefined;
  });
}

import type { Place } from './tree.ts';

/** Why a roll was refused, where in its text, and what may have been meant. */
export class DiceError extends RangeError implements Place {
  override readonly name = 'DiceError';
  readonly start: number;
  readonly end: number;
  /** Whole rolls, the likeliest first. */
  readonly fixes: readonly string[];

  constructor(message: string, { start, end }: Place, fixes: readonly string[] = []) {
    super(message);
    this.start = start;
    this.end = end;
    this.fixes = fixes;
  }
}

export function replaced(text: string, { start, end }: Place, replacement: string): string {
  return text.slice(0, start) + replacement + text.slice(end);
}

/** Whether a number would run on into the next, or become the count of the next dice. */
function runsOn(before: string, after: string): boolean {
  return (/[\d.]$/.test(before) && /^[\d.]/.test(after)) || (/\d\s*$/.test(before) && /^\s*[dw]\s*[\d%f]/i.test(after));
}

/** Refuses a text, offering it again with each replacement in that place that leaves its numbers as they were. */
export function refuse(text: string, place: Place, message: string, ...replacements: string[]): never {
  // Full-width digits and unseen marks are read as plain digits and as nothing.
  const [before = '', after = ''] = [text.slice(0, place.start), text.slice(place.end)].map((part) =>
    part.normalize('NFKC').replace(/\p{Cf}/gu, ''),
  );
  const fixes = replacements
    .filter((each) => !runsOn(before, each + after) && !runsOn(before + each, after))
    .map((each) => replaced(text, place, each).trim());
  throw new DiceError(message, place, fixes);
}

export function across(first: Place, last: Place): Place {
  return { start: first.start, end: last.end };
}

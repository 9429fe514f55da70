const DASHES = /[‐-―−]/g;
const WHOLE_NUMBER = /^([+-]?)\s*(\d+)(?:\.0{1,2})?\s*[%+]?$/;

/** Removes what keyboards and pasting add without changing the meaning. Superscripts stay, or 2² would be 22. */
function tidy(typed: string): string {
  return typed
    .replace(/\P{No}+/gu, (run) => run.normalize('NFKC'))
    .replace(/\p{Cf}/gu, '')
    .replace(DASHES, '-')
    .trim()
    .toLowerCase();
}

/** "Avada Kedavra" and "avada_kedavra" as "avada-kedavra". */
export function slug(typed: string): string {
  return tidy(typed).replace(/[\s_]+/g, '-');
}

/** Reads "+7", "− 4", "07", "15.0", "60%" and the target "9+". */
export function wholeNumber(typed: string): number | undefined {
  // A party holds hundreds of clean numbers, and tidying is slow.
  const match = WHOLE_NUMBER.exec(typed) ?? WHOLE_NUMBER.exec(tidy(typed));
  // Adding 0 turns −0 into 0.
  return match ? Number(`${match[1]}${match[2]}`) + 0 : undefined;
}

/** Reads "7 9 4", "7, 9, 4" and "3+4". */
export function wholeNumbers(typed: string): number[] | undefined {
  const parts = tidy(typed).split(/[\s,;+]+/);
  const numbers = parts.filter(Boolean).map(wholeNumber);
  return numbers.every((number) => number !== undefined) ? numbers : undefined;
}

/** A box that is still being filled in: empty, or a lone sign. */
export function isUnfinished(typed: string): boolean {
  return /^[+-]?$/.test(tidy(typed));
}

/** Text of more than `most` characters as that many and an ellipsis. */
export function shortened(typed: string, most: number): string {
  const letters = [...typed];
  return letters.length > most ? `${letters.slice(0, most).join('')}…` : typed;
}

/** Typed text for a message, cut short if it is long. */
export function quoted(typed: string): string {
  return `“${shortened(typed.trim(), 24)}”`;
}

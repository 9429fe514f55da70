const RIGHT_TO_LEFT = /[\u0590-\u08FF\uFB1D-\uFEFC]/;
const LEFT_TO_RIGHT_MARK = '\u200E';

/** A name to put in a line of English. One in Hebrew or Arabic would otherwise draw the next number to its left. */
export function inEnglishLine(name: string): string {
  return RIGHT_TO_LEFT.test(name) ? name + LEFT_TO_RIGHT_MARK : name;
}

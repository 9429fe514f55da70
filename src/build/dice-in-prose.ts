/** Dice with their count. A bare "d100" is as often a game, or a die that the game numbers in its own way. */
export const COUNTED_DICE = /\b[1-9]\d*d[1-9]\d*\b/;

const ROLL = new RegExp(String.raw`(${COUNTED_DICE.source}(?: ?[+−] ?(?:${COUNTED_DICE.source}|\d+\b))*)`);

/** Plain text and rolls by turns, starting with plain text. */
export function splitAtDice(text: string): string[] {
  return text.split(ROLL);
}

import { DiceError, refuse } from './mistake.ts';
import type { Place } from './tree.ts';

/** What a word may stand for, by how it starts. */
const MEANT: [start: RegExp, ...meant: string[]][] = [
  [/^(plus|and$)/i, '+'],
  [/^minus/i, '-'],
  [/^times/i, '*'],
  [/^expl/i, '!'],
  [/^(versus|against|ac$)/i, 'vs'],
  [/^below/i, '<'],
  [/^above/i, '>'],
  [/^lo/i, 'lowest'],
  [/^hi/i, 'highest'],
  [/^ad/i, 'advantage'],
  [/^dis/i, 'disadvantage'],
  [/^dr/i, 'drop'],
  [/^ke/i, 'keep'],
];

/** A word, or a label such as "[fire]". */
const WORD = /re-roll\w*|\p{L}+|\[[^[\]]*\]/giu;

/** Where a character is no part of the notation. */
export function refuseUnknown(text: string, character: Place): never {
  // The first letters of a word may have passed for notation, as the "d" of "damage" does.
  const words = Array.from(text.matchAll(WORD), ({ 0: word, index }) => ({ start: index, end: index + word.length }));
  const place = words.find(({ start, end }) => start <= character.start && character.start < end) ?? character;
  const typed = text.slice(place.start, place.end);
  if (/^re-?roll/i.test(typed)) {
    refuse(text, place, 'Write “ro” to re-roll once, or “rr” to re-roll until the face is gone.', 'ro', 'rr');
  }
  if (/^(under|over)$/i.test(typed)) {
    const sign = /^u/i.test(typed) ? '<' : '>';
    refuse(text, place, `Games disagree on whether “${typed}” includes the number itself.`, sign, `${sign}=`);
  }
  const rolls = [text.slice(0, place.start), text.slice(place.end)];
  if (/^or$/i.test(typed) && rolls.every((each) => /^\s*\d*\s*[dw]\s*[\d%f]/i.test(each))) {
    throw new DiceError('“or” parts two rolls, and each is worked out by itself.', place, rolls);
  }
  const [, ...meant] = MEANT.find(([start]) => start.test(typed)) ?? [];
  const comment = /^\p{L}[\p{L}\s]+$/u.test(text.slice(place.start)) ? [`# ${typed}`] : [];
  return refuse(text, place, `“${typed}” is not part of a roll.`, ...meant, ...comment, '');
}

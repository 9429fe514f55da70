import { mistakeIn } from '../../dice/notation/mend.ts';
import { DiceError } from '../../dice/notation/mistake.ts';
import { otherReading } from '../../dice/notation/other-reading.ts';
import { parse } from '../../dice/notation/parse.ts';
import { isRoll, readRoll, type Reading } from '../../dice/notation/read.ts';
import { inWords } from '../../dice/notation/words.ts';
import type { Line } from '../survey.ts';
import { workingOf } from './working.ts';

/** "3d6 or 2d8" as a box each, if there are so many to spare. */
function asBoxes(text: string, spare: number): string[] | undefined {
  const rolls = text.split(/\s+or\s+/i);
  return rolls.length > 1 && rolls.length <= spare + 1 && rolls.every(isRoll) ? [rolls.join('\n')] : undefined;
}

export function readLine(text: string, spareBoxes: number): { line: Line; reading?: Reading } {
  try {
    const reading = readRoll(text);
    const { notation } = reading;
    const { hint, roll } = otherReading(text, notation) ?? {};
    const note = inWords(notation) + (hint ? ` ${hint}` : '');
    return { reading, line: { text, note, notation, working: workingOf(notation), hint, offers: roll ? [roll] : [] } };
  } catch (error) {
    if (!(error instanceof DiceError)) throw error;
    const { message, start, end, fixes } = error;
    return { line: { text, note: message, mistake: { start, end }, offers: asBoxes(text, spareBoxes) ?? fixes } };
  }
}

/** Whether its grammar fails only in the last word, as it does for "3d", "3d6 +" and "4d6 drop low". */
export function isUnfinished({ text }: Line): boolean {
  const mistake = mistakeIn(text, parse);
  return mistake !== undefined && /^\p{L}*$/u.test(text.slice(mistake.end));
}

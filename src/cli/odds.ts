import { DiceError, odds, percent, type DiceOdds } from '../dice/index.ts';
import { figure } from '../dice/format.ts';
import type { Fraction } from '../dice/fraction.ts';
import { MOST_CHARACTERS } from '../dice/notation/limits.ts';
import { otherReading } from '../dice/notation/other-reading.ts';
import { parse } from '../dice/notation/parse.ts';
import { decimal } from '../dice/totals/summary.ts';

/** Past this length, a fraction says less than its decimal does. */
const LONGEST_FRACTION = 60;

function exactly(value: Fraction): string {
  const written = `${value}`;
  return written.includes('/') && written.length <= LONGEST_FRACTION ? ` (${written})` : '';
}

function inLines({ words, chance, mean, spread, min, max }: DiceOdds): string {
  return [
    words,
    ...(chance ? [`Chance  ${percent(chance)}${exactly(chance)}`] : []),
    `Mean    ${decimal(mean)}${exactly(mean)}`,
    `Spread  ${decimal(spread)}`,
    `Range   ${figure(min)} to ${figure(max)}`,
  ].join('\n');
}

/** The message, the roll with its mistake underlined, and what to try. */
function explain(text: string, { message, start, end, fixes }: DiceError): string {
  const underline = ' '.repeat(start) + '^'.repeat(Math.max(1, end - start));
  const place = text.trim() && text.length <= MOST_CHARACTERS ? [`  ${text}`, `  ${underline}`] : [];
  return [message, ...place, ...fixes.map((fix) => `Try: ${fix}`)].join('\n');
}

/** What `arithmancy odds` has to say about a roll. */
export function answerTo(roll: string): { answer: string } | { mistake: string } {
  const text = roll.replace(/\s/g, ' ');
  try {
    const answer = inLines(odds(text));
    const other = otherReading(text, parse(text));
    return { answer: other ? `${answer}\n${other.hint} ${other.roll}` : answer };
  } catch (error) {
    if (error instanceof DiceError) return { mistake: explain(text, error) };
    throw error;
  }
}

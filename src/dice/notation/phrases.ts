import { DiceError, replaced } from './mistake.ts';

/** A way of writing that people and other tools have, and the one thing that it means. */
const PHRASES: [written: RegExp, meant: (...parts: string[]) => string][] = [
  [/\s*[([]\s*(?:with\s+)?((?:dis)?advantage|adv|dis)\s*[)\]]/i, (word) => ` ${word}`],
  [/\bw\/\s*(?=adv|dis)/i, () => 'with '],
  [/(?<=\d)\s*[-−]\s*(?:(l)(?:owest)?|h(?:ighest)?)\b/i, (low) => (low ? 'dl1' : 'dh1')],
  [
    /\b(?:(best|highest|top)|worst|lowest|bottom)\s*(\d*)\s*(?:out\s+)?of\s+(\d+\s*d\s*[\d%f]+)/i,
    (high, count, dice) => `${dice}${high ? 'kh' : 'kl'}${count || 1}`,
  ],
  [/(?<=(?:\bvs\.?|\bdc|>=|≥)\s*\d+)(?:\+|\s+or (?:more|higher))\s*$/i, () => ''],
  [/(?<=[\d%f!)]|adv|dis|antage),?\s+(\d+)\s*(?:\+|or (?:more|higher|above|over))\s*$/i, (least) => ` >= ${least}`],
  [/(?<=[\d%f!)]|adv|dis|antage),?\s+(\d+)\s*or (?:less|lower|below|under)\s*$/i, (most) => ` <= ${most}`],
];

/** The refusal of the first such phrase in a text, which offers it in notation. */
export function refusalOfPhrase(text: string): DiceError | undefined {
  for (const [written, meant] of PHRASES) {
    const match = written.exec(text);
    if (!match) continue;
    const [found, ...parts] = match;
    const place = { start: match.index, end: match.index + found.length };
    const start = place.end - found.trimStart().length;
    const fix = replaced(text, place, meant(...parts));
    return new DiceError(`“${found.trim()}” is written another way here.`, { ...place, start }, [fix]);
  }
  return undefined;
}

/** A text with each such phrase in notation. */
export function withoutPhrases(text: string): string {
  return PHRASES.reduce((rest, [written, meant]) => {
    const match = written.exec(rest);
    return match ? rest.replace(written, meant(...match.slice(1))) : rest;
  }, text);
}

import { MOST_CHARACTERS } from './limits.ts';
import { refuse } from './mistake.ts';
import type { Place } from './tree.ts';
import { refuseUnknown } from './unknown.ts';

export interface Token extends Place {
  /** In its usual spelling. The empty string ends a roll. */
  readonly text: string;
}

const WORDS = 'disadvantage|advantage|highest|lowest|best|worst|keep|drop|with|the|dis|adv|vs\\.?';
const LETTERS = 'd[cfhl]|k[hl]|r[or]|cs|[dkrwx]';
const TOKEN = new RegExp(String.raw`\d*\.\d+|\d+|${WORDS}|${LETTERS}|[<>=]=|=[<>]|!!|\[\[|\]\]|[-+*/()<>=!%,]`, 'y');
const CHAT_COMMAND = /^[/!]r(oll)?/;
const SPELLINGS = new Map(
  Object.entries({
    ...{ advantage: 'adv', disadvantage: 'dis', best: 'highest', worst: 'lowest' },
    ...{ 'vs.': 'vs', w: 'd', '==': '=', k: 'kh' },
  }),
);
const SIGNS: Readonly<Record<string, string>> = { '×': '*', '÷': '/', '≥': '>=', '≤': '<=', '≠': '!=' };

/** A character without what keyboards and pasting add. Superscripts stay, or 2² would be 22. */
function plain(character: string): string {
  if (character <= '~') return character.trim().toLowerCase();
  if (/\p{No}/u.test(character)) return character;
  const usual = SIGNS[character] ?? character.normalize('NFKC').toLowerCase();
  return usual.replace(/[‐-―−]/, '-').replace(/[\s\p{Cf}]/gu, '');
}

/** The text up to any comment, with a space only between two numbers, and where each character was typed. */
function squeezed(text: string): { letters: string; places: Place[] } {
  let [letters, start, spaced] = ['', 0, false];
  const places: Place[] = [];
  for (const character of text) {
    let next = plain(character);
    if (next === '#') break;
    if (spaced && /\d$/.test(letters) && /^\d/.test(next)) next = ` ${next}`;
    spaced = next === '' && (spaced || /\s/.test(character));
    letters += next;
    while (places.length < letters.length) places.push({ start, end: start + character.length });
    start += character.length;
  }
  return { letters, places };
}

export function tokensOf(text: string): Token[] {
  // A character is at most two units long, so a long text need not be gone through.
  if (text.length > 2 * MOST_CHARACTERS || [...text].length > MOST_CHARACTERS) {
    refuse(text, { start: MOST_CHARACTERS, end: text.length }, `A roll takes up to ${MOST_CHARACTERS} characters.`);
  }
  const { letters, places } = squeezed(text);
  const placeOf = (from: number, to: number): Place => ({
    start: places[from]?.start ?? 0,
    end: places[to - 1]?.end ?? 0,
  });
  const tokens: Token[] = [];
  for (let at = CHAT_COMMAND.exec(letters)?.[0].length ?? 0; at < letters.length;) {
    if (letters[at] === ' ') at++;
    TOKEN.lastIndex = at;
    const [found] = TOKEN.exec(letters) ?? refuseUnknown(text, placeOf(at, at + 1));
    tokens.push({ text: SPELLINGS.get(found) ?? found, ...placeOf(at, (at += found.length)) });
  }
  const end = places.at(-1)?.end ?? 0;
  return [...tokens, { text: '', start: end, end }];
}

import type { Cursor } from './cursor.ts';
import type { FaceTest, Place, Pool, Relation } from './tree.ts';

export const RELATIONS: Relation[] = ['>=', '>', '<=', '<', '='];

type Rule = Pick<Pool, 'reroll' | 'explodes' | 'keep' | 'counts'>;

function readFaces(cursor: Cursor, start: Place): Pick<Pool, 'die' | 'low' | 'high'> {
  if (cursor.previous.text === 'df') return { die: 'dF', low: -1, high: 1 };
  const high =
    (cursor.take('%') ? 100 : cursor.takeNumber()) ??
    cursor.refuse(cursor.since(start), 'Say how many sides the dice have.', `${cursor.typed(cursor.since(start))}6`);
  return { die: `d${high}`, low: 1, high };
}

/** In "ro 1-2" the dash may join two faces. Every tool subtracts in "ro1-2", and so does this. */
function checkRange(cursor: Cursor, word: Place, first: number): void {
  const [typed, gap, dash, last] = /^(\s*)\d+([-–])(\d+)(?!\d|\s*[dw])/i.exec(cursor.text.slice(word.end)) ?? [];
  if (!typed || Number(last) <= first || (!gap && dash === '-')) return;
  const place = { start: word.end, end: word.end + typed.length };
  const message = 'This could be a range of faces, or one face and a subtraction.';
  cursor.refuse(place, message, ...(first === 1 ? [`<=${last}`] : []), `${first} - ${last}`);
}

function readTest(cursor: Cursor): FaceTest {
  const word = cursor.previous;
  const relation = cursor.take(...RELATIONS);
  const sign = cursor.take('-') ? -1 : 1;
  const value = cursor.takeNumber();
  if (value === undefined) {
    const example = word.text === 'cs' ? 'cs>=5' : `${word.text}1`;
    cursor.refuse(cursor.since(word), `Say which faces “${word.text}” is for, as in ${example}.`, example);
  }
  if (!relation && word.text === 'cs') {
    cursor.refuse(word, 'Say whether to count that face and above, or that face alone.', 'cs>=', 'cs=');
  }
  if (!relation) checkRange(cursor, word, value);
  return { relation: relation ?? '=', value: sign * value + 0 };
}

/** Reads what follows "keep" or "drop": "highest", "the lowest 2", "3 highest". */
function readEnd(cursor: Cursor, keeps: boolean): { highest: boolean; count: number } {
  const word = cursor.previous;
  const before = cursor.takeNumber();
  const end = cursor.take('highest', 'lowest');
  if (!end) {
    const ends = keeps ? ['highest', 'lowest'] : ['lowest', 'highest'];
    const fixes = ends.map((each) => `${word.text} ${each}`);
    cursor.refuse(word, `Say whether to ${word.text} the highest or the lowest.`, ...fixes);
  }
  return { highest: end === 'highest', count: before ?? cursor.takeNumber() ?? 1 };
}

function readKeep(cursor: Cursor, word: string, dice: number): Pool['keep'] {
  const keeps = word.startsWith('k');
  const { highest, count } =
    word.length > 2 ? readEnd(cursor, keeps) : { highest: word.endsWith('h'), count: cursor.takeNumber() ?? 1 };
  return keeps ? { highest, count } : { highest: !highest, count: dice - count };
}

function readRule(cursor: Cursor, dice: number): Rule | undefined {
  const word = cursor.take('ro', 'rr', 'r', '!', '!!', 'cs', 'kh', 'kl', 'dh', 'dl', 'keep', 'drop');
  if (!word) return undefined;
  if (word === 'r') {
    const message = 'Tools disagree on “r”. Write “ro” to re-roll once, or “rr” to re-roll until the face is gone.';
    cursor.refuse(cursor.previous, message, 'ro', 'rr');
  }
  if (word === 'ro' || word === 'rr') return { reroll: { ...readTest(cursor), once: word === 'ro' } };
  if (word === '!' || word === '!!') return { explodes: word };
  return word === 'cs' ? { counts: readTest(cursor) } : { keep: readKeep(cursor, word, dice) };
}

/** The pool in its shortest notation. */
export function nameOf({ count, die, reroll, explodes, keep, counts }: Omit<Pool, 'name'>): string {
  const rerolled = reroll && `${reroll.once ? 'ro' : 'rr'}${reroll.relation.replace(/^=/, '')}${reroll.value}`;
  const kept = keep && `${keep.highest ? 'kh' : 'kl'}${keep.count}`;
  const counted = counts && `cs${counts.relation}${counts.value}`;
  return [count === 1 ? '' : count, die, rerolled, explodes, kept, counted].join('');
}

/** Reads the rest of some dice, whose "d" was the last token taken. */
export function readPool(cursor: Cursor, start: Place, count: number): Pool {
  const faces = readFaces(cursor, start);
  let rules: Rule = {};
  for (;;) {
    const from = cursor.next;
    const rule = readRule(cursor, count);
    if (!rule) break;
    if (Object.keys(rule).some((key) => key in rules)) {
      cursor.refuse(cursor.since(from), 'These dice have a rule of that kind already, and take only one.', '');
    }
    rules = { ...rules, ...rule };
    if (rules.keep && rules.counts) cursor.refuse(cursor.since(from), 'Dice are kept or counted, but not both.', '');
  }
  const pool = { kind: 'pool' as const, count, ...faces, ...rules, ...cursor.since(start) };
  return { ...pool, name: nameOf(pool) };
}

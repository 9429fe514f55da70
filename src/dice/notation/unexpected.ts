import type { Cursor } from './cursor.ts';
import { RELATIONS } from './pool.ts';

const RULE = /^(r[or]?|!+|cs|[kd][hl]|keep|drop)$/;

/** Where a number or dice should have come. */
export function refuseMissing(cursor: Cursor): never {
  const { previous, next } = cursor;
  if (previous === next) {
    if (!next.text) cursor.refuse(next, 'Type a roll, such as 3d6 + 2.');
    cursor.refuse(next, `A roll starts with dice or a number, not “${cursor.typed(next)}”.`, '');
  }
  const message = `“${cursor.typed(previous)}” needs a number or dice after it.`;
  // Foundry explodes dice with an "x".
  if (previous.text === 'x') cursor.refuse(previous, `${message} Dice explode with “!”.`, '!', '');
  return cursor.refuse(previous, message, '');
}

/** Where a total was complete, and what follows does not go on with it. */
export function refuseLeftOver(cursor: Cursor): never {
  const { previous, next } = cursor;
  const typed = cursor.typed(next);
  if (next.text === '=>' || next.text === '=<') {
    const turned = `${next.text.slice(1)}=`;
    cursor.refuse(next, `“${typed}” is written “${turned}”.`, turned);
  }
  if (next.text === ')') cursor.refuse(next, 'This bracket was never opened.', '');
  if (['vs', 'dc', ...RELATIONS].includes(next.text)) {
    cursor.refuse({ start: next.start, end: cursor.text.length }, 'A roll has only one comparison.', '');
  }
  if (RULE.test(next.text)) cursor.refuse(next, `“${typed}” goes straight after its dice, as in 4d6kh3 + 2.`);
  if (next.text === ',') cursor.refuse(next, 'A comma does not belong here.', '', '+');
  if (!/^([\d.(]|df?$)/.test(next.text)) cursor.refuse(next, `“${typed}” does not belong here.`, '');

  const touching = previous.end === next.start;
  if (touching && next.text === 'd' && previous.text !== ')') {
    cursor.refuse(next, 'A second “d” could drop the lowest dice, or add more.', 'dl', '+d');
  }
  if (touching && previous.text.startsWith('!')) {
    cursor.refuse(next, 'Only the top face explodes, so “!” takes no number.', '', `+${typed}`);
  }
  const signs = next.text === '(' || previous.text === ')' ? ['*', '+'] : ['+', ' >= ', ' <= '];
  const fixes = signs.map((sign) => sign + typed);
  return cursor.refuse({ start: previous.end, end: next.end }, `A sign is missing before “${typed}”.`, ...fixes);
}

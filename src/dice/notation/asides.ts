import { across, refuse } from './mistake.ts';
import type { Token } from './tokens.ts';

const BINDS_TIGHTLY = /^[*/x]$/;

/** Chat bots work out what is inside `[[ ]]` first, so the brackets are ignored only where that changes nothing. */
function checkChatBrackets(text: string, tokens: readonly Token[]): void {
  tokens.forEach((open, at) => {
    const closing = tokens.findIndex((token, later) => later > at && token.text === ']]');
    const close = tokens[closing];
    if (open.text !== '[[' || !close) return;
    const [before = '', after = ''] = [tokens[at - 1]?.text, tokens[closing + 1]?.text];
    const inside = tokens.slice(at + 1, closing).some((token) => /^[-+*/x]$/.test(token.text));
    if (inside && (before === '-' || BINDS_TIGHTLY.test(before) || BINDS_TIGHTLY.test(after))) {
      const message = '“[[ ]]” is ignored, so it groups nothing. Use round brackets.';
      refuse(text, across(open, close), message, `(${text.slice(open.end, close.start)})`);
    }
  });
}

function checkNotEqual(text: string, tokens: readonly Token[]): void {
  tokens.forEach((token, at) => {
    const next = tokens[at + 1];
    if (!token.text.startsWith('!') || next?.text !== '=' || next.start > token.end) return;
    const message = '“!=” could mean “is not”, or an exploding die that equals. Only the second is taken, as “! =”.';
    refuse(text, across(token, next), message, `${token.text} = `, '=');
  });
}

/** Chat bots take "6#4d6" for six rolls. As a comment, the dice would be lost. */
function checkRepeat(text: string, tokens: readonly Token[]): void {
  const [first, second] = tokens;
  const mark = text.search(/[#＃]/);
  if (!first || second?.text !== '' || !/^\d+$/.test(first.text) || mark < 0) return;
  if (!/[dw]\s*[\d%f]|adv|dis/i.test(text.slice(mark))) return;
  const message = 'Some tools repeat a roll with “#”. Here it starts a comment, so give the roll once.';
  refuse(text, { start: first.start, end: mark + 1 }, message, '');
}

/** Drops the tokens that only make a roll read well, once those that could mislead have been refused. */
export function withoutAsides(text: string, tokens: readonly Token[]): Token[] {
  checkChatBrackets(text, tokens);
  checkNotEqual(text, tokens);
  checkRepeat(text, tokens);
  return tokens.filter((token, at) => {
    const [before = '', after = ''] = [tokens[at - 1]?.text, tokens[at + 1]?.text];
    if (token.text === 'the') return !/^(keep|drop)$/.test(before);
    if (token.text === ',' || token.text === 'with') return !/^(keep|drop|with|adv|dis)$/.test(after);
    return token.text !== '[[' && token.text !== ']]';
  });
}

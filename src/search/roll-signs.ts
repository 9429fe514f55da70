const DIE = /(?<![a-z])[dw]\s?(\d+|%|f\b)/;
const ADVANTAGE = /(?<![a-z])(adv|dis)(advantage|antage)?\b/;
const COMPARES = /[<>=≤≥]|(?<![a-z])(vs?|versus|against|dc|tn|target|under)(?![a-z])/;
const NOTATION = /\d|!|^\/r|^roll\b|\bodds\b/;

/**
 * Whether a query is worth fetching the parser for. "d20" and "advantage" are rolls, but more often words, so their
 * odds come `last` and keep no other hit waiting.
 */
export function placeOfRolls(query: string): 'first' | 'last' | undefined {
  const text = query.normalize('NFKC').toLowerCase();
  const [die, advantage] = [DIE.test(text), ADVANTAGE.test(text)];
  if (NOTATION.test(text.replace(DIE, ' ')) ? die || advantage || COMPARES.test(text) : die && advantage)
    return 'first';
  return die || advantage ? 'last' : undefined;
}

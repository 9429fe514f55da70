import { withoutPhrases } from '../dice/notation/phrases.ts';

// "Of" stays in "best 3 of 4d6".
const ASIDES = String.raw`what|whats|are|is|the|my|odds|chances?|probability|(?<!(?:\d|best|worst|est|out) )of|for|a|roll|rolling`;
/** Words that ask about the dice themselves, or that belong to none of our games' checks. */
const NO_GAME = 'average|avg|mean|damage|dmg|ac';
const SIGNS = {
  '+': 'plus',
  '>=': 'at least',
  '<=': 'at most',
  '>': '(?:more|greater|higher) than|(?<!or )above',
  '<': '(?:less|lower) than|(?<!or )below',
  '=': 'exactly',
};
/** "At least 15 on a d20", "7+ on 2d6", "42% d100": what is asked, and then the dice. */
const DICE_LAST =
  /^(?<sign>[<>]=?|[=≤≥]|under|over|vs|dc)? ?(?<number>-?\d+(?: ?[-+] ?\d+)*)(?<onward> ?\+| or [a-z]+)? (?<on>on |with )?(?<dice>\d*[dw][\d%f].*)$/;

function word(spellings: string): RegExp {
  return new RegExp(`(?<![a-z])(?:${spellings})(?![a-z])`, 'g');
}

export interface Worded {
  /** In dice notation, if it is a roll. "Under" and "over" are left, since each has two readings. */
  readonly text: string;
  /** With its dice first and only named, as a game may take it: "42 on a d100" as "d100 42". */
  readonly named?: string;
  /** Whether it called its target one. */
  readonly target: boolean;
  /** Whether it asks only for plain odds. */
  readonly gameless: boolean;
  readonly words: readonly string[];
}

function withDiceFirst(text: string): Pick<Worded, 'text' | 'named'> {
  const { sign, number, onward, on, dice } = DICE_LAST.exec(text)?.groups ?? {};
  if (!dice || (sign && onward)) return { text };
  const named = sign || onward ? undefined : `${dice} ${number}`;
  // With no word between them, "4 d6" is four dice.
  if (!on) return { text, named };
  // "5 with 2d6 vs 9" asks something else.
  if (/vs|dc|[<>=≤≥]/.test(dice.replace(/(cs|r[or]) ?[<>=≤≥]+/g, ''))) return { text };
  return { text: onward ? `${dice} ${number}${onward}` : `${dice} ${sign ?? '='} ${number}`, named };
}

const tidied = (text: string): string => text.replace(/\s+/g, ' ').trim();

/** "Odds of 1d20 + 7 against 15?" as "1d20 + 7 vs 15", with the games' own words taken out. */
export function asNotation(query: string, gameWords: readonly string[]): Worded {
  const plain = query
    .replace(/\P{No}+/gu, (run) => run.normalize('NFKC'))
    .toLowerCase()
    .replace(/^\s*[/!]r(oll)?|['’]/g, '')
    // In "6#4d6" it is no comment, and the parser says so.
    .replace(/(?<!^\s*\d+\s*)#.*/, '');
  const words = gameWords.filter((each) => word(each).test(plain));
  const bare = words.reduce((rest, each) => rest.replace(word(each), ' '), tidied(plain));
  const signed = Object.entries(SIGNS)
    .reduce((rest, [sign, spellings]) => rest.replace(word(spellings), sign), bare)
    .replace(/[‐-―−]|\bminus\b/g, '-')
    .replace(word('vs under'), 'under')
    .replace(word(String.raw`(?:(?:versus|against|vs?\.?)\s*)?(?:target|tn|ac)|versus|against|v\.?|vs\.`), ' vs ')
    .replace(/(?<![dw]\s*)%|[?:]/g, ' ')
    .replace(/(?<=[\d!]) (?:(?!adv|dis)[a-z]+ )?(?:damage|dmg)\b/, ' ')
    .replace(word(`average|avg|mean|${ASIDES}`), ' ')
    .replace(/,/g, ' ');
  const { text, named } = withDiceFirst(tidied(signed));
  // Between a number and dice the word stays, or the number would count them.
  const ordered = tidied(
    withoutPhrases(text).replace(word(String.raw`(?:on|at|with)(?! \d*[dw][\d%f])|(?<!\d )(?:on|at|with)`), ' '),
  )
    // "DC 15 with +2" names its modifier last.
    .replace(/((?:vs\s*)?dc\s*\d+)\s+([+-]\d+)$/, '$2 $1');
  return { text: ordered, named, target: word('target|tn').test(plain), gameless: word(NO_GAME).test(bare), words };
}

import type { Fit, RollQueries, Side, TypedRoll } from '../calculator/inputs/typed-roll.ts';
import { parse } from '../dice/notation/parse.ts';
import { tokensOf } from '../dice/notation/tokens.ts';
import { poolsOf, type Expression, type Notation } from '../dice/notation/tree.ts';
import type { Scope } from './rank.ts';
import { asNotation, type Worded } from './roll-words.ts';

export interface RollQuery {
  readonly game: string;
  readonly calculator: string;
  /** As typed, for the calculator to check. */
  readonly entries: Readonly<Record<string, string>>;
}

export interface PlainRoll {
  /** In dice notation. It may hold a mistake, for the plain odds to name. */
  readonly roll: string;
  /** Why its odds are not those of the game's roll that it follows. */
  readonly note?: string;
}

export interface Rolls {
  /** The query as a roll in each game that it fits. */
  readonly games: readonly RollQuery[];
  /** Each way of reading the query as plain dice. */
  readonly plain: readonly PlainRoll[];
  /** Its first dice, such as "2d10", unless it has none or the parser refuses it. */
  readonly dice?: string;
}

type Queries = Readonly<Record<string, RollQueries>>;

const DICE = /[dw] ?[\d%f]/;
const NAMED_DICE = /^(\d*[dw][\d%]+) (?=\d)/;
const COUNTED_DICE = /^\s*\d+\s+d\d+\s*$/i;
const LOOSE_LINK = /(?<![a-z])(?:under|over)(?![a-z])/;
const WORDED_LINKS = ['under', 'over', 'dc', 'vs'] as const;
const OPENS_WITH_LINK = /^(vs|dc|[<>=≤≥])/;
const NOTHING: Side = { dice: '', numbers: [], bare: false };

/** Most queries are no roll, and that is no error. */
function attempt<T>(read: (text: string) => T, text: string): T | undefined {
  try {
    return read(text);
  } catch {
    return undefined;
  }
}

function sideOf(part: Expression): Side | undefined {
  if (part.kind === 'pool') return { ...NOTHING, dice: part.name };
  if (part.kind === 'constant') return { dice: '', numbers: [part.value], bare: !part.signed };
  const [left, right] = [sideOf(part.left), sideOf(part.right)];
  if (!left || !right || !'+-'.includes(part.operator)) return undefined;
  if (right.dice && (left.dice || part.operator === '-')) return undefined;
  const added = right.numbers.map((number) => (part.operator === '-' ? 0 - number : number));
  return { dice: left.dice || right.dice, numbers: [...left.numbers, ...added], bare: left.bare };
}

const firstDice = (notation?: Notation): string | undefined => notation && poolsOf(notation)[0]?.name;

/** "Under 7" may or may not take in 7, so both are answered. */
function readingsOf(text: string): string[] {
  const [loose] = LOOSE_LINK.exec(text) ?? [];
  const sign = loose === 'under' ? '<' : '>';
  return loose ? [sign, `${sign}=`].map((each) => text.replace(loose, each)) : [text];
}

/** A game's rolls are often typed without their dice, or with the dice only named, so the parser reads the rest. */
function typedRoll(text: string, { target, words }: Worded): Omit<TypedRoll, 'atHome'> | undefined {
  const [opening = '', named = ''] = NAMED_DICE.exec(text) ?? [];
  const [rest = ''] = readingsOf(text.slice(opening.length));
  const noLeft = OPENS_WITH_LINK.test(rest);
  const notation = attempt(parse, noLeft ? `0 ${rest}` : rest);
  if (!notation) return undefined;
  const { comparison } = notation;
  const [left, right] = [noLeft ? NOTHING : sideOf(notation.left), comparison && sideOf(comparison.right)];
  if (!left || (comparison && !right)) return undefined;
  const link = target ? 'tn' : (WORDED_LINKS.find((each) => text.includes(each)) ?? comparison?.relation);
  return { named: firstDice(attempt(parse, named)) ?? '', left, link, right, words };
}

type GameFit = Fit & { readonly game: string };

function fitsOf(text: string, worded: Worded, queries: Queries, { current, only }: Scope): GameFit[] {
  const roll = worded.gameless ? undefined : typedRoll(text, worded);
  return Object.entries(queries).flatMap(([game, own]) => {
    const taken = game === (only || game) && roll?.words.every((word) => own.words.includes(word));
    const fit = roll && taken && own.fit({ ...roll, atHome: game === (only || current) });
    return fit ? { game, ...fit } : [];
  });
}

function queryOf({ game, calculator, entries }: GameFit): RollQuery {
  const given = Object.entries(entries).flatMap(([key, value]) =>
    value === undefined ? [] : [[key, `${value}`] as const],
  );
  return { game, calculator, entries: Object.fromEntries(given) };
}

export function rollsIn(query: string, queries: Queries, scope: Scope = {}): Rolls {
  const worded = asNotation(query, [...new Set(Object.values(queries).flatMap(({ words }) => words))]);
  const { text, named } = worded;
  const byName = named ? fitsOf(named, worded, queries, scope) : [];
  const fits = byName.length > 0 ? byName : fitsOf(text, worded, queries, scope);
  const games = fits.map(queryOf);

  // With a word that no game's roll took, as in "d20 opposed", it is a question about the rules.
  if (worded.words.length > 0 && fits.length === 0) return { games, plain: [] };
  const readings = readingsOf(text).map((roll) => ({ roll }));
  const dice = firstDice(attempt(parse, readings[0]?.roll ?? ''));
  // Beside a game's odds, the plain odds answer the same question. "4 d100" may still be four dice.
  const same = DICE.test(text) && fits.find(({ plain }) => plain)?.plain;
  if (same) return { games, plain: [same, ...(COUNTED_DICE.test(query) ? readings : [])], dice };
  const mistaken = fits.length === 0 && DICE.test(text) && attempt(tokensOf, text);
  return { games, plain: dice || mistaken ? readings : [], dice };
}

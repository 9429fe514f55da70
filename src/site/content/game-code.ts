import { linkFieldsOf, valuesIn, type Calculator } from '../../calculator/calculator.ts';
import { filled, type Scope } from '../../build/braces.ts';
import { mistake, oneOf } from '../../build/mistake.ts';
import type { Rulings, Values } from '../../calculator/inputs/fields.ts';
import type { Workings } from './worked-roll.ts';

const calculators = import.meta.glob<Calculator>('/src/games/*/calculators/*.ts', { eager: true, import: 'default' });
const mechanics = import.meta.glob<Record<string, unknown>>('/src/games/*/rules/*.ts', { eager: true });
const rulings = import.meta.glob<Rulings>('/src/games/*/rulings.ts', { eager: true, import: 'RULINGS' });
const workings = import.meta.glob<Record<string, Workings>>('/content/*/workings.ts', {
  eager: true,
  import: 'default',
});
const emblems = import.meta.glob<string>('/content/*/emblem.svg', { eager: true, query: '?raw', import: 'default' });

function under<T>(modules: Record<string, T>, folder: string): Map<string, T> {
  const inside = Object.entries(modules).filter(([path]) => path.startsWith(folder));
  return new Map(inside.map(([path, module]) => [path.slice(folder.length, -'.ts'.length), module]));
}

export function calculatorsOf(game: string): Map<string, Calculator> {
  return under(calculators, `/src/games/${game}/calculators/`);
}

/** The id of the game that a content file, or a line of one, belongs to. */
export function gameIdOf(place: string): string {
  return place.split('/')[1] ?? '';
}

export function constantsOf(game: string): Scope {
  const exported = [...under(mechanics, `/src/games/${game}/rules/`).values()].flatMap(Object.entries);
  return Object.fromEntries(exported.filter(([, value]) => typeof value !== 'function'));
}

/** Text from one line of a game's content, with its braces filled in. */
export function withConstants(text: string, place: string): string {
  return filled(text, constantsOf(gameIdOf(place)), () => place);
}

export function rulingsOf(game: string): Rulings {
  return rulings[`/src/games/${game}/rulings.ts`] ?? {};
}

export function workingsOf(game: string, calculator: string): Workings {
  return workings[`/content/${game}/workings.ts`]?.[calculator] ?? {};
}

export function emblemOf(game: string): string {
  const file = `content/${game}/emblem.svg`;
  // Drawing programs put a declaration and comments before it.
  const [svg] = /<svg\s.*<\/svg>/s.exec(emblems[`/${file}`] ?? '') ?? [];
  return svg?.replace(/\s+/g, ' ') ?? mistake(file, `The game “${game}” has no emblem.`, 'Draw its die here, as SVG.');
}

export function calculatorNamed(game: string, name: string, place: string): Calculator {
  const all = calculatorsOf(game);
  return all.get(name) ?? mistake(place, `${game} has no calculator “${name}”.`, oneOf(all.keys()));
}

export interface SetUp {
  readonly name: string;
  readonly query: string;
  readonly calculator: Calculator;
  readonly values: Values;
}

/** Reads an author's "spell?dc=20". Unlike a reader's link, it may hold no unknown key. */
export function setUp(game: string, written: string, place: string): SetUp {
  const [name = '', query = ''] = written.split('?');
  const calculator = calculatorNamed(game, name, place);
  const inputs = linkFieldsOf(calculator);
  const keys = Object.entries(inputs).flatMap(([key, { kind }]) => (kind === 'roster' ? ['name', 'score'] : key));
  const unknown = [...new URLSearchParams(query).keys()].find((key) => !keys.includes(key));
  if (unknown) mistake(place, `“${written}” has the unknown field “${unknown}”.`, oneOf(keys));
  try {
    return { name, query, calculator, values: valuesIn(calculator, query) };
  } catch (error) {
    return mistake(place, `“${written}” has a bad value.`, (error as Error).message);
  }
}

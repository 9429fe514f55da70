import { linkFieldsOf, valuesIn, type Calculator } from '../../calculator/calculator.ts';
import { mistake, oneOf } from '../../build/mistake.ts';
import { defaultsOf, type Rulings, type Values } from '../../calculator/inputs/fields.ts';
import { tableUnder, type GameTable, type Table } from '../../calculator/report/table.ts';

type Tables = Record<string, GameTable> & { default?: GameTable[] };

const calculators = import.meta.glob<Calculator>('/src/games/*/calculators/*.ts', { eager: true, import: 'default' });
const mechanics = import.meta.glob<Record<string, unknown>>('/src/games/*/rules/*.ts', { eager: true });
const rulings = import.meta.glob<Rulings>('/src/games/*/rulings.ts', { eager: true, import: 'RULINGS' });
const tables = import.meta.glob<Tables>('/content/*/tables.ts', { eager: true });
const emblems = import.meta.glob<string>('/content/*/emblem.svg', { eager: true, query: '?raw', import: 'default' });

function under<T>(modules: Record<string, T>, folder: string): Map<string, T> {
  const inside = Object.entries(modules).filter(([path]) => path.startsWith(folder));
  return new Map(inside.map(([path, module]) => [path.slice(folder.length, -'.ts'.length), module]));
}

export function calculatorsOf(game: string): Map<string, Calculator> {
  return under(calculators, `/src/games/${game}/calculators/`);
}

export function constantsOf(game: string): Record<string, unknown> {
  return Object.assign({}, ...under(mechanics, `/src/games/${game}/rules/`).values()) as Record<string, unknown>;
}

export function rulingsOf(game: string): Rulings {
  return rulings[`/src/games/${game}/rulings.ts`] ?? {};
}

export function tablesOf(game: string): Tables {
  return tables[`/content/${game}/tables.ts`] ?? {};
}

/** A table as it stands under our own rulings. */
export function defaultTable(game: string, table: GameTable): Table {
  return tableUnder(table, defaultsOf(rulingsOf(game)));
}

export function emblemOf(game: string): string {
  const file = `content/${game}/emblem.svg`;
  // Drawing programs put a declaration and comments before it.
  const [svg] = /<svg\s.*<\/svg>/s.exec(emblems[`/${file}`] ?? '') ?? [];
  return svg?.replace(/\s+/g, ' ') ?? mistake(file, `The game “${game}” has no emblem.`, 'Draw its die here, as SVG.');
}

export function calculatorNamed(game: string, name: string, file: string): Calculator {
  const all = calculatorsOf(game);
  return all.get(name) ?? mistake(file, `${game} has no calculator “${name}”.`, oneOf(all.keys()));
}

export interface SetUp {
  readonly name: string;
  readonly query: string;
  readonly calculator: Calculator;
  readonly values: Values;
}

/** Reads an author's "spell?dc=20". Unlike a reader's link, it may hold no unknown key. */
export function setUp(game: string, written: string, file: string): SetUp {
  const [name = '', query = ''] = written.split('?');
  const calculator = calculatorNamed(game, name, file);
  const inputs = linkFieldsOf(calculator);
  const keys = Object.entries(inputs).flatMap(([key, { kind }]) => (kind === 'roster' ? ['name', 'score'] : key));
  const unknown = [...new URLSearchParams(query).keys()].find((key) => !keys.includes(key));
  if (unknown) mistake(file, `“${written}” has the unknown field “${unknown}”.`, oneOf(keys));
  try {
    return { name, query, calculator, values: valuesIn(calculator, query) };
  } catch (error) {
    return mistake(file, `“${written}” has a bad value.`, (error as Error).message);
  }
}

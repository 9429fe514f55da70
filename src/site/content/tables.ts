import { mistake, oneOf } from '../../build/mistake.ts';
import { defaultsOf } from '../../calculator/inputs/fields.ts';
import { tableUnder, type GameTable, type Table } from '../../calculator/report/table.ts';
import { constantsOf, rulingsOf } from './game-code.ts';
import type { Game } from './model.ts';
import { wordTablesIn } from './word-tables.ts';

const computed = import.meta.glob<Record<string, GameTable>>('/content/*/tables.ts', { eager: true });
const typed = import.meta.glob<string>('/content/*/tables.yaml', { eager: true, query: '?raw', import: 'default' });

/** A game's tables by name: those of tables.yaml, and those of tables.ts. */
export interface Tables {
  readonly words: Readonly<Record<string, Table>>;
  readonly computed: Readonly<Record<string, GameTable>>;
}

export function tablesOf(game: string, rules: readonly string[]): Tables {
  const file = `content/${game}/tables.yaml`;
  const tables = {
    words: wordTablesIn({ file, text: typed[`/${file}`] ?? '' }, constantsOf(game), rules),
    computed: computed[`/content/${game}/tables.ts`] ?? {},
  };
  if ('default' in tables.computed) {
    mistake(
      `content/${game}/tables.ts`,
      'It has a default export.',
      'List the GM screen’s tables under “screen” in game.mdx.',
    );
  }
  const twin = Object.keys(tables.words).find((name) => name in tables.computed);
  if (twin) mistake(file, `The table “${twin}” is also in tables.ts.`, 'Rename one of them.');
  return tables;
}

/** A table as it stands under our own rulings. */
export function tableNamed({ id, tables }: Game, name: string, place: string): Table {
  const all = new Map(Object.entries({ ...tables.computed, ...tables.words }));
  const table = all.get(name) ?? mistake(place, `${id} has no table “${name}”.`, oneOf(all.keys()));
  return tableUnder(table, defaultsOf(rulingsOf(id)));
}

import type { JSX } from 'preact';
import type { Rulings } from '../../calculator/inputs/fields.ts';
import type { GameTable, Table } from '../../calculator/report/table.ts';
import { RollLog } from '../../ui/game-wide/RollLog.tsx';
import { ScreenTables } from '../../ui/game-wide/ScreenTables.tsx';
import { TableRulings, type Props as ChoicesProps } from '../../ui/game-wide/TableRulings.tsx';

const computed = import.meta.glob<Record<string, GameTable>>('/content/*/tables.ts');

interface ScreenProps {
  readonly game: string;
  readonly rulings: Rulings;
  /** Tables of words come whole, and computed ones by name. */
  readonly tables: readonly (Table | string)[];
}

async function loadTables({ game, tables }: ScreenProps): Promise<GameTable[]> {
  const named = await computed[`/content/${game}/tables.ts`]?.();
  return tables.flatMap((table) => (typeof table === 'string' ? (named?.[table] ?? []) : table));
}

/** The islands that belong to a whole game, and to no one calculator. */
export const GAME_WIDE = {
  'roll-log': (props: { game: string }): JSX.Element => <RollLog {...props} />,
  'table-rulings': (props: ChoicesProps): JSX.Element => <TableRulings {...props} />,
  'screen-tables': (props: ScreenProps): JSX.Element => <ScreenTables {...props} load={() => loadTables(props)} />,
};

export type GameWideKind = keyof typeof GAME_WIDE;

import type { JSX } from 'preact';
import type { Calculator } from '../../calculator/calculator.ts';
import type { Rulings } from '../../calculator/inputs/fields.ts';
import type { GameTable, Table } from '../../calculator/report/table.ts';
import { TableRulings, type Props as ChoicesProps } from '../../ui/game-wide/TableRulings.tsx';
import { PartyLink } from '../../ui/screen/PartyLink.tsx';
import { RollLog } from '../../ui/screen/RollLog.tsx';
import { Screen, type ScreenProps } from '../../ui/screen/Screen.tsx';
import { ScreenTables } from '../../ui/screen/ScreenTables.tsx';

const computed = import.meta.glob<Record<string, GameTable>>('/content/*/tables.ts');

interface TablesProps {
  readonly game: string;
  readonly rulings: Rulings;
  /** Tables of words come whole, and computed ones by name. */
  readonly tables: readonly (Table | string)[];
}

async function loadTables({ game, tables }: TablesProps): Promise<GameTable[]> {
  const named = await computed[`/content/${game}/tables.ts`]?.();
  return tables.flatMap((table) => (typeof table === 'string' ? (named?.[table] ?? []) : table));
}

/** The islands that belong to a whole game, and to no one calculator. */
export const ISLANDS = {
  screen: (props: ScreenProps, main: Calculator): JSX.Element => <Screen {...props} main={main} />,
  'party-link': (props: { game: string }): JSX.Element => <PartyLink {...props} />,
  'roll-log': (props: { game: string }): JSX.Element => <RollLog {...props} />,
  'table-rulings': (props: ChoicesProps): JSX.Element => <TableRulings {...props} />,
  'screen-tables': (props: TablesProps): JSX.Element => <ScreenTables {...props} load={() => loadTables(props)} />,
};

import type { JSX } from 'preact';
import type { GameTable } from '../../calculator/report/table.ts';
import { RollLog } from '../../ui/game-wide/RollLog.tsx';
import { ScreenTables, TableReading, type Props as RulingsProps } from '../../ui/game-wide/ScreenRulings.tsx';
import { TableRulings, type Props as ChoicesProps } from '../../ui/game-wide/TableRulings.tsx';

const tables = import.meta.glob<GameTable[]>('/content/*/tables.ts', { import: 'default' });

/** The islands that belong to a whole game, and to no one calculator. */
export const GAME_WIDE = {
  'roll-log': (props: { game: string }): JSX.Element => <RollLog {...props} />,
  'table-rulings': (props: ChoicesProps): JSX.Element => <TableRulings {...props} />,
  'table-reading': (props: RulingsProps): JSX.Element => <TableReading {...props} />,
  'screen-tables': (props: RulingsProps): JSX.Element => (
    <ScreenTables {...props} load={async () => (await tables[`/content/${props.game}/tables.ts`]?.()) ?? []} />
  ),
};

export type GameWideKind = keyof typeof GAME_WIDE;

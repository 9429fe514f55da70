import { hydrate, type JSX } from 'preact';
import type { GameTable } from '../../calculator/report/table.ts';
import { CalculatorView, type Placement } from '../../ui/CalculatorView.tsx';
import type { Props as RulingsProps } from '../../ui/game-wide/ScreenRulings.tsx';
import type { Props as TableRulingsProps } from '../../ui/game-wide/TableRulings.tsx';
import { ignoreDoubleTaps } from '../../ui/guards/double-tap.ts';
import { keepFocus } from '../../ui/guards/keep-focus.ts';
import { surviveTranslation } from '../../ui/guards/translation.ts';
import { loadCalculator } from './declarations.ts';

const tables = import.meta.glob<GameTable[]>('/content/*/tables.ts', { import: 'default' });

/** Each kind of island fetches its own code, and gives the element that the server drew. */
const ISLANDS = {
  async calculator(props: Placement): Promise<JSX.Element> {
    return <CalculatorView {...props} calculator={await loadCalculator(props.game, props.name)} />;
  },
  async 'roll-log'(props: { game: string }): Promise<JSX.Element> {
    const { RollLog } = await import('../../ui/game-wide/RollLog.tsx');
    return <RollLog {...props} />;
  },
  async 'table-rulings'(props: TableRulingsProps): Promise<JSX.Element> {
    const { TableRulings } = await import('../../ui/game-wide/TableRulings.tsx');
    return <TableRulings {...props} />;
  },
  async 'table-reading'(props: RulingsProps): Promise<JSX.Element> {
    const { TableReading } = await import('../../ui/game-wide/ScreenRulings.tsx');
    return <TableReading {...props} />;
  },
  async 'screen-tables'(props: RulingsProps): Promise<JSX.Element> {
    const { ScreenTables } = await import('../../ui/game-wide/ScreenRulings.tsx');
    return <ScreenTables {...props} load={async () => (await tables[`/content/${props.game}/tables.ts`]?.()) ?? []} />;
  },
};

export type IslandKind = keyof typeof ISLANDS;

export function wakeIslands(): void {
  surviveTranslation();
  for (const root of document.querySelectorAll<HTMLElement>('[data-island]')) {
    const { island, props = '' } = root.dataset;
    ignoreDoubleTaps(root);
    root.addEventListener('click', keepFocus);
    void ISLANDS[island as IslandKind](JSON.parse(props) as never).then((element) => hydrate(element, root));
  }
}

import type { JSX } from 'preact';
import { sayQuantity } from '../../calculator/odds/outcomes.ts';
import type { Tile } from '../../calculator/report/report.ts';
import { useLastGood } from '../form/use-last-good.ts';
import { useCalculator } from '../context.ts';

function TileView({ tile: { label, chance, current, action } }: { tile: Tile }): JSX.Element {
  const { act, exact } = useCalculator();
  const contents = [<b>{sayQuantity(chance, exact)}</b>, <small>{` ${label}`}</small>];
  if (!action) return <span>{contents}</span>;
  return (
    <button type="button" aria-current={current} aria-label={action.label} onClick={() => current || act(action)}>
      {contents}
    </button>
  );
}

/** The few chances and the one line that a decision turns on. */
export function Outlook(): JSX.Element {
  const { forecast } = useCalculator();
  // It keeps its room, unseen, while a value is being retyped, so that the box being typed in stays put.
  const { tiles, advice } = useLastGood(forecast?.report) ?? {};
  return (
    <div class={forecast ? 'outlook' : 'outlook waiting'}>
      {tiles && (
        <div class="tiles scroll" role="group" aria-label={tiles.title} tabIndex={0}>
          <small>{tiles.title}</small>
          {tiles.items.map((tile) => (
            <TileView tile={tile} />
          ))}
        </div>
      )}
      {advice && <p class="advice">{advice}</p>}
    </div>
  );
}

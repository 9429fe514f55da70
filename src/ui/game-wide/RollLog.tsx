import type { JSX } from 'preact';
import { canUndoClear, clearLog, readLog, undoClear } from '../device/log-keeping.ts';
import { LOG_LENGTH } from '../device/roll-log.ts';
import { useStored } from '../device/use-stored.ts';

export function RollLog({ game }: { game: string }): JSX.Element {
  // As one text, an unchanged log compares equal and is not drawn again.
  const lines = (useStored(() => readLog(game).join('\n')) ?? '').split('\n').filter(Boolean);
  const undoable = useStored(() => canUndoClear(game));
  return (
    <section class="roll-log" aria-labelledby="roll-log">
      <header>
        <h2 id="roll-log">Rolls</h2>
        {undoable && (
          <button type="button" class="quiet" onClick={() => undoClear(game)}>
            Undo clearing
          </button>
        )}
        <button type="button" class="quiet" disabled={lines.length === 0} onClick={() => clearLog(game)}>
          Clear
        </button>
      </header>
      {lines.length === 0 ? (
        <p>The last {LOG_LENGTH} rolls from this game’s calculators appear here, from every tab.</p>
      ) : (
        <ol reversed tabIndex={0} aria-label="Rolls, newest first">
          {lines.map((line) => (
            <li>{line}</li>
          ))}
        </ol>
      )}
    </section>
  );
}

import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { LOG_EVENT, readLog, writeLog } from './device/roll-log.ts';

export function RollLog({ game }: { game: string }): JSX.Element {
  const [lines, setLines] = useState<string[]>([]);
  useLayoutEffect(() => {
    const refresh = (): void => setLines(readLog(game));
    refresh();
    addEventListener(LOG_EVENT, refresh);
    // Coming Back restores the page as it was, without the rolls made since.
    addEventListener('pageshow', refresh);
  }, [game]);

  return (
    <section class="roll-log" aria-labelledby="roll-log">
      <header>
        <h2 id="roll-log">This visit’s rolls</h2>
        <button type="button" class="quiet" onClick={() => writeLog(game, [])}>
          Clear
        </button>
      </header>
      {lines.length === 0 ? (
        <p>Rolls from any of this game’s calculators appear here.</p>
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

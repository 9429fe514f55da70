import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { inert } from '../../calculator/report/chat.ts';
import { timeOf } from '../../calculator/versioned.ts';
import { count } from '../../dice/format.ts';
import { canUndoClear, CLEARED, clearLog, lineOf, loggedAt, takeOverLines, undoClear } from '../device/log-keeping.ts';
import { LOG_LENGTH, rollKey } from '../device/roll-log.ts';
import { keysFrom } from '../device/store.ts';
import { useStored } from '../device/use-stored.ts';
import { LoggedLine } from './LoggedLine.tsx';

const PAGE = 20;
/** The most that Discord takes in one message. */
const MESSAGE_LIMIT = 2000;
const DAY = new Intl.DateTimeFormat('en-GB', { dateStyle: 'full' });

function dayOf(game: string, key: string): string {
  const time = new Date(timeOf(key.slice(rollKey(game).length)));
  return time.getTime() > 0 ? DAY.format(time) : 'Earlier';
}

/** The latest day's newest lines that fit one message, in the order that they were rolled. */
function messageOf(game: string, keys: readonly string[]): string[] {
  const fitting: string[] = [];
  const latest = dayOf(game, keys[0] ?? '');
  for (const key of keys) {
    if (dayOf(game, key) !== latest) break;
    const line = inert(lineOf(loggedAt(key)));
    if (fitting.length > 0 && [line, ...fitting].join('\n').length > MESSAGE_LIMIT) break;
    fitting.unshift(line);
  }
  return fitting;
}

export function RollLog({ game }: { game: string }): JSX.Element {
  useLayoutEffect(() => takeOverLines(game), []);
  const keys = useStored(() => keysFrom(rollKey(game)).reverse(), rollKey(game)) ?? [];
  const undoable = useStored(() => canUndoClear(game), CLEARED);
  const [shown, setShown] = useState(PAGE);
  const rolls = keys.slice(0, shown).map((key) => {
    const roll = loggedAt(key);
    return { key, roll, day: dayOf(game, key), line: lineOf(roll) };
  });
  const message = messageOf(game, keys);
  return (
    <div class="roll-log">
      <header>
        <h2>Rolls</h2>
        {undoable && (
          <button type="button" class="quiet" onClick={() => undoClear(game)}>
            Undo clearing
          </button>
        )}
        <button
          type="button"
          class="quiet"
          disabled={keys.length === 0}
          data-copy-text={message.join('\n')}
          data-copied={`Copied the last ${count(message.length, 'roll')}`}
        >
          Copy rolls
        </button>
        <button type="button" class="quiet" disabled={keys.length === 0} onClick={() => clearLog(game)}>
          Clear
        </button>
      </header>
      <div class="days" role="group" aria-label="Rolls, newest first" tabIndex={0}>
        {keys.length === 0 && (
          <p>
            The last {LOG_LENGTH.toLocaleString('en-GB')} rolls from this game’s calculators are kept here, from every
            tab.
          </p>
        )}
        {[...new Set(rolls.map(({ day }) => day))].map((heading) => (
          <section key={heading}>
            <h3>{heading}</h3>
            <ul>
              {rolls
                .filter(({ day }) => day === heading)
                .map(({ key, line, roll }) => (
                  <li key={key}>
                    <LoggedLine roll={roll} />
                    <button
                      type="button"
                      class="quiet"
                      aria-label="Copy this roll"
                      data-copy-text={inert(line)}
                      data-copied="Copied for chat"
                    />
                  </li>
                ))}
            </ul>
          </section>
        ))}
        {keys.length > shown && (
          <button type="button" onClick={() => setShown(shown * 5)}>
            <span>{`Show older (${keys.length - shown})`}</span>
          </button>
        )}
      </div>
    </div>
  );
}

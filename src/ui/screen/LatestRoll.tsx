import type { JSX } from 'preact';
import { useCalculator } from '../context.ts';
import { lineOf, loggedAt } from '../device/log-keeping.ts';
import { rollKey } from '../device/roll-log.ts';
import { keysFrom } from '../device/store.ts';
import { useStored } from '../device/use-stored.ts';

/** The table's last result, where it was made with another calculator or in another tab. */
export function LatestRoll(): JSX.Element | null {
  const { game, play } = useCalculator();
  const key = useStored(() => keysFrom(rollKey(game)).at(-1), rollKey(game));
  const roll = key && key !== rollKey(game, play.roll?.id) && loggedAt(key);
  if (!roll) return null;
  const brief = 'title' in roll ? [roll.who, roll.title, roll.look.name].filter(Boolean).join(' · ') : lineOf(roll);
  return (
    <a class="latest-roll" href="#roll-log">
      <span>{`Last roll: ${brief}`}</span>
    </a>
  );
}

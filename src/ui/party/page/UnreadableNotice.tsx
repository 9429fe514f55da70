import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { VERSION } from '../../../calculator/versioned.ts';
import { count } from '../../../dice/format.ts';
import { download, textsAt } from '../../device/backup.ts';
import { loggedAt } from '../../device/log-keeping.ts';
import { rollKey } from '../../device/roll-log.ts';
import { keysFrom, recall } from '../../device/store.ts';
import { usePage } from './page-context.ts';

const MOST_NAMED = 6;

/** As much of a name and a cause as can be seen in text that does not parse. */
function describeUnreadable(key: string): string {
  const text = recall(key);
  const name = /"(?:name|title)":"([^"]{1,40})/.exec(text)?.[1];
  const newer = Number(/"version":(\d+)/.exec(text)?.[1]) > VERSION;
  return `${name ? `“${name}”` : key} (${newer ? 'from a newer release' : 'damaged'})`;
}

export function UnreadableNotice({ items }: { items: readonly string[] }): JSX.Element | null {
  const { game } = usePage();
  const rolls = useMemo(() => keysFrom(rollKey(game)).filter((key) => !loggedAt(key)), []);
  const keys = [...items, ...rolls];
  if (keys.length === 0) return null;
  const named = keys.slice(0, MOST_NAMED).map(describeUnreadable).join(', ');
  return (
    <div class="notice alarm" role="status">
      <p>{`${count(keys.length, 'stored record')} could not be read: ${named}${keys.length > MOST_NAMED ? ' and more' : ''}. All of it is kept as it is, and goes into every backup.`}</p>
      <button type="button" onClick={() => download(`${game}-unreadable`, JSON.stringify(textsAt(keys), undefined, 2))}>
        Download it
      </button>
    </div>
  );
}

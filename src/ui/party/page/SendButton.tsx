import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { toFragment } from '../../../party/fragment.ts';
import type { Item } from '../../../party/items.ts';
import { href } from '../../addresses.ts';
import { usePage } from './page-context.ts';

/** The link is made ahead, since Safari lets a page copy only during the tap itself. */
export function SendButton({ label, items }: { label: string; items: readonly Item[] }): JSX.Element {
  const { game } = usePage();
  const contents = JSON.stringify(items);
  const [made, setMade] = useState<{ contents: string; fragment?: string }>();
  useEffect(() => {
    let wanted = true;
    void toFragment(game, items).then((fragment) => wanted && setMade({ contents, fragment }));
    return () => (wanted = false);
  }, [contents]);
  if (made && !made.fragment) return <small>Too much for a link: send a backup.</small>;
  return (
    <button
      type="button"
      class="quiet"
      disabled={made?.contents !== contents}
      data-copy-link={href(`${game}/party/${made?.fragment ?? ''}`)}
    >
      {label}
    </button>
  );
}

import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Item } from '../../../party/items.ts';
import { sheetFor } from '../../../party/printed.ts';
import { Sheet } from '../../results/Sheet.tsx';
import { usePage } from './page-context.ts';

type Printing = readonly Item[] | 'all' | undefined;

/** What is being printed. Sheets are drawn only then, and the browser's own Print gives them all. */
export function usePrinting(): [Printing, (items: readonly Item[]) => void] {
  const [printing, setPrinting] = useState<Printing>();
  useEffect(() => {
    addEventListener('beforeprint', () => setPrinting((chosen) => chosen ?? 'all'));
    addEventListener('afterprint', () => setPrinting(undefined));
  }, []);
  useEffect(() => {
    if (typeof printing === 'object') print();
  }, [printing]);
  return [printing, setPrinting];
}

export function Printout({ items }: { items: readonly Item[] }): JSX.Element {
  const { kinds, party } = usePage();
  return (
    <div class="printout">
      {items.map((item) => (
        <Sheet block={sheetFor(kinds, party, item)} />
      ))}
    </div>
  );
}

import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Item } from '../../../party/items.ts';
import { usePage } from './page-context.ts';

/** A ref for an item's editor. If the item was just added, its name is ready to be typed over. */
export function useFocusIfFresh({ id }: Item): RefObject<HTMLDivElement> {
  const { fresh } = usePage();
  const editor = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const name = id === fresh ? editor.current?.querySelector('input') : undefined;
    name?.focus();
    name?.select();
  }, []);
  return editor;
}

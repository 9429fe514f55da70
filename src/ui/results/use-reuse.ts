import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';

type Reuse = (at: number, contents: string, draw: () => JSX.Element) => JSX.Element;

/** Preact skips an element that it was given last time, and an edit leaves most of a long grid as it was. */
export function useReuse(): Reuse {
  const { current: drawn } = useRef<[contents: string, element: JSX.Element][]>([]);
  return (at, contents, draw) => {
    const last = drawn[at];
    return last?.[0] === contents ? last[1] : (drawn[at] = [contents, draw()])[1];
  };
}

import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';

type Reuse = (place: number | string, contents: string, draw: () => JSX.Element) => JSX.Element;

/** Preact skips an element that it was given last time, and an edit leaves most controls, faces and rows as they were. */
export function useReuse(): Reuse {
  const { current: drawn } = useRef<Record<string, [contents: string, element: JSX.Element]>>({});
  return (place, contents, draw) => {
    const last = drawn[place];
    return last?.[0] === contents ? last[1] : (drawn[place] = [contents, draw()])[1];
  };
}

import { useRef } from 'preact/hooks';

/** The value, or while there is none, the last that there was. */
export function useLastGood<T>(value: T | undefined): T | undefined {
  const last = useRef(value);
  return (last.current = value ?? last.current);
}

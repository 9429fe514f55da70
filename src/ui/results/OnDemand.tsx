import { h, type JSX } from 'preact';
import { LOADING, useFetched } from '../use-fetched.ts';

type Parts<K extends string, P> = Readonly<Record<K, (props: P) => JSX.Element>>;

interface Props<K extends string, P> {
  readonly load: () => Promise<Parts<K, P>>;
  readonly part: K;
  readonly props?: P;
}

/** A part that a reader has to ask for. Its code is fetched then, and not before. */
export function Fetched<K extends string, P extends object>({ load, part, props }: Props<K, P>): JSX.Element {
  const parts = useFetched(load);
  if (typeof parts === 'string') return <p aria-busy={parts === LOADING}>{parts}</p>;
  return h(parts[part], props as P);
}

export function loadMore(): Promise<typeof import('./More.tsx')> {
  return import('./More.tsx');
}

export function OnDemand({ part }: { part: 'More' | 'SideBySide' }): JSX.Element {
  return <Fetched load={loadMore} part={part} />;
}

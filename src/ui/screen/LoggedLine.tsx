import type { JSX } from 'preact';
import type { Logged } from '../../party/formats.ts';
import { lineOf } from '../device/log-keeping.ts';

/** A roll's line, with who rolled and what came of it picked out. */
export function LoggedLine({ roll }: { roll?: Logged }): JSX.Element {
  const line = lineOf(roll);
  if (!roll || !('title' in roll)) return <span>{line}</span>;
  const who = roll.who && line.startsWith(roll.who) ? roll.who : '';
  const [setUp, ...verdict] = line.slice(who.length).split(` · ${roll.look.name}.`);
  if (verdict.length !== 1) return <span>{line}</span>;
  return (
    <span>
      <b>{who}</b>
      {setUp} · <b>{roll.look.name}.</b>
      {verdict}
    </span>
  );
}

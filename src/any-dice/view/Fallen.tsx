import type { JSX } from 'preact';
import type { PlayedRoll } from '../../calculator/rolls/play.ts';
import { toneClass } from '../../ui/results/Swatch.tsx';

/** A die in the verdict's words, in brackets if it does not count. */
const DIE = / (\(?[−\d][−\d+→]*\)?)[,.]/;

function withDice(why: string): (JSX.Element | string)[] {
  return why.split(DIE).map((part, at) => {
    if (at % 2 === 0) return `${part} `;
    return part.startsWith('(') ? <s title="Not counted">{part}</s> : <i>{part}</i>;
  });
}

/** The last roll, with every die that was thrown. */
export function Fallen({ roll: { outcome, look, why } }: { roll: PlayedRoll }): JSX.Element {
  return (
    <div class="rolled" data-roll={outcome}>
      {(typeof why === 'string' ? [{ who: '', look, why }] : why).map((share) => (
        <p>
          <b class={`verdict ${toneClass(share.look)}`}>{`${share.who && `${share.who}: `}${share.look.name}`}</b>{' '}
          {withDice(share.why)}
        </p>
      ))}
    </div>
  );
}

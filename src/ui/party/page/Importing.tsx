import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Rulings } from '../../../calculator/inputs/fields.ts';
import { fromFragment, isPartyFragment } from '../../../party/fragment.ts';
import type { Kinds } from '../../../party/items.ts';
import type { Parcel, Unpacked } from '../../../party/parcel.ts';
import { href } from '../../addresses.ts';
import { markBackedUp } from '../../device/backed-up.ts';
import { takeStep } from '../../device/party-steps.ts';
import { planRestoring } from '../../device/restoring.ts';
import { usePage } from './page-context.ts';

export type Incoming = Unpacked & { readonly from: 'file' | 'link' };

/** What a link or a file has brought. A link's data stays in the address until the reader has dealt with it. */
export function useIncoming(
  game: string,
  kinds: Kinds,
): [Incoming | undefined, (incoming: Incoming | undefined) => void] {
  const [incoming, setIncoming] = useState<Incoming>();
  useLayoutEffect(() => {
    function readAddress(): void {
      if (isPartyFragment(location.hash))
        void fromFragment(game, kinds, location.hash).then((read) => setIncoming({ ...read, from: 'link' }));
    }
    readAddress();
    addEventListener('hashchange', readAddress);
  }, []);
  function replace(next: Incoming | undefined): void {
    if (isPartyFragment(location.hash)) history.replaceState(history.state, '', location.pathname);
    setIncoming(next);
  }
  return [incoming, replace];
}

interface Props {
  readonly incoming: Incoming;
  readonly rulings: Rulings;
  readonly onEnd: (refusal?: string) => void;
}

function Preview({ incoming: { from }, parcel, rulings, onEnd }: Props & { parcel: Parcel }): JSX.Element {
  const { game, kinds, party } = usePage();
  const [dropOthers, setDropOthers] = useState(false);
  const plan = planRestoring(game, kinds, rulings, party, parcel, dropOthers);
  const { changes, others, refusal, lines } = plan;
  function accept(): void {
    const done = from === 'file' ? 'Restored the backup.' : 'Took in the link.';
    const failure = takeStep(game, kinds, { done, changes, rulings: plan.rulings }, plan.texts);
    if (!failure && plan.whole) markBackedUp(game);
    onEnd(failure);
  }
  return (
    <>
      <h2>{lines.length > 0 ? `What this ${from} would change` : `You have all that is in this ${from}`}</h2>
      <ul>
        {lines.map((line) => (
          <li>{line}</li>
        ))}
      </ul>
      {from === 'file' && others.length > 0 && (
        <div class="field toggle">
          <label>
            <input type="checkbox" checked={dropOthers} onChange={() => setDropOthers(!dropOthers)} />
            <span>{`Remove the ${others.length} here that the file lacks`}</span>
          </label>
        </div>
      )}
      {refusal && <p class="problem">{`${refusal} Remove some first.`}</p>}
      <div class="actions">
        {lines.length > 0 && (
          <button type="button" class="primary" disabled={Boolean(refusal)} onClick={accept}>
            Make these changes
          </button>
        )}
        <button type="button" onClick={() => onEnd()}>
          {lines.length > 0 ? 'Cancel' : 'Close'}
        </button>
      </div>
    </>
  );
}

/** Nothing that arrives is taken in until the reader has seen what it would do. */
export function Importing(props: Props): JSX.Element {
  const { incoming, onEnd } = props;
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => box.current?.focus(), [incoming]);
  return (
    <div class="importing" role="group" aria-label={`From a ${incoming.from}`} tabIndex={-1} ref={box}>
      {incoming.parcel ? (
        <Preview {...props} parcel={incoming.parcel} />
      ) : (
        <>
          <h2>{`This ${incoming.from} cannot be used`}</h2>
          <p role="alert">
            {`${incoming.refusal} Nothing was changed. `}
            {incoming.game && <a href={href(`${incoming.game}/party/${location.hash}`)}>Go to that game’s party</a>}
          </p>
          <button type="button" onClick={() => onEnd()}>
            Close
          </button>
        </>
      )}
    </div>
  );
}

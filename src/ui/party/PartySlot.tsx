import type { JSX } from 'preact';
import { useCalculator } from '../context.ts';
import { partyKey } from '../device/party-key.ts';
import { keysFrom } from '../device/store.ts';
import type { Reducer } from '../device/use-play.ts';
import { useStored } from '../device/use-stored.ts';
import { useFetched } from '../use-fetched.ts';
import { loadPartyCode } from './party-code.ts';

export interface RowProps {
  /** Takes the reducer that also keeps the party's characters up to date. */
  readonly onReducer: (reducer: Reducer) => void;
}

/** The place of the party's names. Their code is fetched only where there is a party. */
export function PartySlot(props: RowProps): JSX.Element {
  const { game, play } = useCalculator();
  const wanted = useStored(() => keysFrom(partyKey(game)).length, partyKey(game)) || Boolean(play.seating);
  const code = useFetched(() => loadPartyCode().then(({ rowFor }) => rowFor(game)), wanted);
  return typeof code === 'string' ? <small class="party-slot">{wanted && code}</small> : <code.Row {...props} />;
}

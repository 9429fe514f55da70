import { useLayoutEffect } from 'preact/hooks';
import { reduceSeated } from '../../party/consequences.ts';
import { useOf, type PartyRules } from '../../party/declaration.ts';
import { follow } from '../../party/following.ts';
import type { Sitting } from '../../party/sitters.ts';
import { useCalculator } from '../context.ts';
import { saveChanges, useParty } from '../device/party.ts';
import { recallRulings } from '../device/table-rulings.ts';
import type { RowProps } from './PartySlot.tsx';

/** The party at this calculator. From here on its moves change the seated characters, and its fields follow them. */
export function useSitting(rules: PartyRules, onReducer: RowProps['onReducer']): Sitting | undefined {
  const { game, name, calculator, play, dispatch } = useCalculator();
  const party = useParty(game, rules.kinds)?.party;
  const sitting = party && { calculator, use: useOf(rules, name), kinds: rules.kinds, party };
  useLayoutEffect(() => {
    if (!sitting) return;
    onReducer((_, before, move) => {
      const rulings = Object.fromEntries(new URLSearchParams(recallRulings(game)));
      const turn = reduceSeated(sitting, before, move, rulings);
      saveChanges(game, turn.changes);
      return turn.play;
    });
    const followed = follow(sitting, play);
    if (followed !== play) dispatch({ kind: 'become', play: followed, following: true });
  }, [party]);
  return sitting;
}

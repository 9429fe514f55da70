import type { JSX } from 'preact';
import { useContext, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Seated } from '../../calculator/rolls/play.ts';
import type { PartyRules } from '../../party/declaration.ts';
import { CHARACTER, itemsOf } from '../../party/items.ts';
import { seat, type SeatedPlay } from '../../party/seating.ts';
import { sittersOf } from '../../party/sitters.ts';
import { tapEveryone, tapLeave, tapName, tapPick } from '../../party/taps.ts';
import { useCalculator } from '../context.ts';
import { ScreenContext } from '../screen/screen-context.ts';
import { Names } from './Names.tsx';
import type { RowProps } from './PartySlot.tsx';
import { Picker } from './Picker.tsx';
import { SeatNotes } from './SeatNotes.tsx';
import { StorageNotice } from './StorageNotice.tsx';
import { useSitting } from './use-sitting.ts';

/** The party's names on a calculator. A tap on one fills it in, and opens their Skills. */
export function PartyRow({ rules, onReducer }: RowProps & { rules: PartyRules }): JSX.Element {
  const { game, live, play: shown, dispatch } = useCalculator();
  const play: SeatedPlay = shown;
  const sitting = useSitting(rules, onReducer);
  const screen = useContext(ScreenContext);
  const [picking, setPicking] = useState(false);
  const row = useRef<HTMLDivElement>(null);

  const place = (seats: readonly Seated[]): void =>
    sitting && dispatch({ kind: 'become', play: seat(sitting, play, seats) });
  const focusOn = (id?: string): void =>
    row.current?.querySelector<HTMLElement>(`[value="${id}"]`)?.focus({ preventScroll: true });
  useLayoutEffect(() => setPicking(false), [play.roll?.id]);
  useLayoutEffect(() => {
    // Whoever was here before leaves first, and their series with them.
    if (sitting && screen?.arriving)
      dispatch({ kind: 'become', play: seat(sitting, seat(sitting, play, []), [screen.arriving]) });
  }, [Boolean(sitting)]);
  // The button that led here went with the last calculator.
  useLayoutEffect(() => {
    if (live) focusOn(screen?.arriving?.id);
  }, [live && Boolean(sitting)]);
  if (!sitting) return <div class="party-slot" />;

  const { use, party } = sitting;
  const seats = play.seating?.seats ?? [];
  const sitters = sittersOf(sitting, seats);
  const last = sitters.at(-1);
  const open = picking && last !== undefined;
  // Until a name is tapped, the closed picker is the first character's, so that the first tap finds it made.
  const inPicker = last ? sitters : sittersOf(sitting, tapEveryone(sitting, []).slice(0, 1));
  const offersPicks = Boolean(screen) || use.seats.some(({ picks }) => picks);

  function onName(id: string): void {
    const again = !use.gathers && last?.character.id === id && (!use.together || seats.length === 1);
    if (again) return setPicking(!picking);
    if (sitting) place(tapName(sitting, seats, id));
    // Gathering one more for a Skill that is already picked needs no second tap.
    setPicking(offersPicks && !(use.gathers && last?.pick));
  }
  function onEveryone(): void {
    if (sitting) place(tapEveryone(sitting, seats));
    setPicking(Boolean(use.seats[0]?.picks));
  }
  function closePicker(): void {
    if (picking) focusOn(last?.character.id);
    setPicking(false);
  }
  function onPick(key: string | undefined, variant?: string): void {
    if (sitting) place(tapPick(sitting, seats, key, variant));
    closePicker();
  }
  function onLeave(): void {
    if (sitting) place(tapLeave(sitting, seats));
    closePicker();
  }

  return (
    <div class={open ? 'party-row picking' : 'party-row'} ref={row}>
      <Names
        sitting={sitting}
        characters={itemsOf(party, CHARACTER)}
        sitters={sitters}
        onName={onName}
        onEveryone={onEveryone}
      />
      <StorageNotice game={game} kinds={rules.kinds} />
      {inPicker.length > 0 && <Picker {...{ open, rules, sitting, place, onPick, onLeave }} sitters={inPicker} />}
      {!open && <SeatNotes sitting={sitting} sitters={sitters} onPick={onPick} />}
      {play.warning && (
        <p class="notice" role="status">
          {play.warning}
        </p>
      )}
    </div>
  );
}

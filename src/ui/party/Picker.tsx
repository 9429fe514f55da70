import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Seated } from '../../calculator/rolls/play.ts';
import type { PartyRules } from '../../party/declaration.ts';
import { describeItem, kindOf, nameOf } from '../../party/items.ts';
import type { Sitter, Sitting } from '../../party/sitters.ts';
import { tapSeat } from '../../party/taps.ts';
import { href } from '../addresses.ts';
import { useCalculator } from '../context.ts';
import { Picks, type Searches } from './Picks.tsx';
import { StateEditor } from './StateEditor.tsx';

const NO_SEARCHES: Searches = {};

interface Props {
  readonly open: boolean;
  readonly rules: PartyRules;
  readonly sitting: Sitting;
  readonly sitters: readonly Sitter[];
  readonly place: (seats: readonly Seated[]) => void;
  readonly onPick: (key: string | undefined) => void;
  readonly onLeave: () => void;
}

/** What a tap on a name opens: what they can roll, or else their state, and what more can be done with them. */
export function Picker({ open, rules, sitting, sitters, place, onPick, onLeave }: Props): JSX.Element {
  const { game } = useCalculator();
  const [editing, setEditing] = useState(false);
  const [searches, setSearches] = useState(NO_SEARCHES);
  const { use, kinds, party } = sitting;
  const { character, seat, seated, pick } = sitters.at(-1) as Sitter;
  const seats = sitters.map((each) => each.seated);
  const alone = !use.together || seats.length === 1;
  useLayoutEffect(() => {
    setEditing(false);
    setSearches(NO_SEARCHES);
  }, [open, character.id]);
  // Closed, it keeps its buttons as they were. The next character's are much the same, and are slow to lay out anew.
  const picks = useRef<JSX.Element>();
  if (open || !picks.current)
    picks.current = <Picks {...{ game, rules, sitting, sitters, searches, onPick }} onSearch={setSearches} />;
  const prompt =
    seat.picks && !pick && !editing
      ? 'Pick a roll, or it uses the numbers below'
      : describeItem(kinds, party, character);
  return (
    <div class="picker">
      {alone && (
        <p>
          <b>
            <bdi>{nameOf(character)}</bdi>
          </b>
          {` · ${prompt}`}
        </p>
      )}
      {alone && editing ? <StateEditor kinds={kinds} character={character} /> : picks.current}
      <div class="actions sitter-tools">
        {use.seats.map(
          ({ label }, at) =>
            label && (
              <button type="button" aria-pressed={at === seated.at} onClick={() => place(tapSeat(sitting, seats, at))}>
                {label}
              </button>
            ),
        )}
        {alone && kindOf(kinds, character).state && (
          <button type="button" class="quiet" onClick={() => setEditing(!editing)}>
            <span>{editing ? 'Back to rolls' : 'Change state'}</span>
          </button>
        )}
        <button type="button" class="quiet" onClick={onLeave}>
          Deselect
        </button>
        <a href={href(`${game}/party/`)}>Party</a>
      </div>
    </div>
  );
}

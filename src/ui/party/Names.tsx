import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { inEnglishLine } from '../../party/direction.ts';
import { describeItem, nameOf, type Item } from '../../party/items.ts';
import type { Sitter, Sitting } from '../../party/sitters.ts';
import { href } from '../addresses.ts';
import { useCalculator } from '../context.ts';

interface Props {
  readonly sitting: Sitting;
  readonly characters: readonly Item[];
  readonly sitters: readonly Sitter[];
  readonly onName: (id: string) => void;
  readonly onEveryone: () => void;
}

/** How many go in a line on the GM screen, which shows them all at once. */
function columnsFor(buttons: number): number {
  return buttons <= 4 ? 2 : buttons <= 6 ? 3 : 4;
}

/** Each character, with how they stand, and what they are seated for. */
export function Names({ sitting: { use, kinds, party }, characters, sitters, onName, onEveryone }: Props): JSX.Element {
  const { game } = useCalculator();
  const states = useMemo(() => characters.map((each) => describeItem(kinds, party, each)), [party]);
  if (characters.length === 0) {
    return (
      <div class="names">
        <a href={href(`${game}/party/`)}>Add characters to your party</a>
      </div>
    );
  }
  const shared = sitters.find(({ pick }) => pick)?.pick?.label;
  return (
    <div
      class={`names across-${columnsFor(characters.length + Number(Boolean(use.together)))}`}
      role="group"
      aria-label="Your party"
    >
      {use.together && (
        <button type="button" class="everyone" aria-pressed={sitters.length === characters.length} onClick={onEveryone}>
          <b>Everyone</b>
          {shared && <small>{` ${shared}`}</small>}
        </button>
      )}
      {characters.map((character, at) => {
        const own = sitters.filter((sitter) => sitter.character === character);
        const roles = use.together
          ? []
          : own.flatMap(({ seat, pick }) => [seat.label, pick && inEnglishLine(pick.label)]).filter(Boolean);
        return (
          <button
            key={character.id}
            type="button"
            data-character={nameOf(character)}
            value={character.id}
            aria-pressed={own.length > 0}
            onClick={() => onName(character.id)}
          >
            <b>
              <bdi>{nameOf(character)}</bdi>
            </b>
            <small>{` ${[...roles, states[at]].join(' · ')}`}</small>
          </button>
        );
      })}
    </div>
  );
}

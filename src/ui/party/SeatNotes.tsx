import type { JSX } from 'preact';
import { playRoll } from '../../calculator/rolls/play.ts';
import { previewRoll } from '../../calculator/rolls/throws.ts';
import { randomDice } from '../../dice/random.ts';
import { changing, type SeatedMove } from '../../party/consequences.ts';
import { consequenceOf } from '../../party/effects.ts';
import { awaitsPick, type Sitter, type Sitting } from '../../party/sitters.ts';
import { useCalculator } from '../context.ts';

interface Props {
  readonly sitting: Sitting;
  readonly sitters: readonly Sitter[];
  readonly onPick: (key: string | undefined, variant?: string) => void;
}

function notesOn(sitting: Sitting, sitters: readonly Sitter[]): string[] {
  const { use } = sitting;
  if (awaitsPick(sitting, sitters)) return ['Tap Everyone, and pick what they roll.'];
  const empty = use.seats.find((_, at) => sitters.every(({ seated }) => seated.at !== at));
  const leftOut = use.together && sitters.some(({ unable }) => !unable);
  const notes = sitters.map(({ name, seat, pick, note, unable }) => {
    if (unable) return leftOut ? `Left out: ${unable}` : '';
    return seat.picks && !pick ? `Nothing is picked for ${name}, so check the numbers below.` : (note ?? '');
  });
  return [
    ...new Set([...notes, empty ? `Nobody is seated as ${empty.label}. Tap a name, or use the fields below.` : '']),
  ].filter(Boolean);
}

/** Rolls with a die that the character had rolled in advance. */
function StandInButton({ sitter: { seat, character } }: { sitter: Sitter }): JSX.Element | null {
  const { name, calculator, values, forecast, dispatch } = useCalculator();
  const standIn = seat.standIn?.(character);
  if (!standIn || !forecast || forecast.standing?.over) return null;
  if (!previewRoll(calculator, values, {}).throws.some(({ die }) => die.name === standIn.die)) return null;
  const spend = (): void => {
    const roll = playRoll(calculator, name, values, forecast.report, (die) =>
      die.name === standIn.die ? standIn.total : randomDice()(die),
    );
    const move: SeatedMove = { kind: 'roll', roll, standIn: true };
    dispatch(move);
  };
  return (
    <button type="button" class="stand-in" onClick={spend}>
      <span>{standIn.label}</span>
    </button>
  );
}

/** Gives the character something that is in the calculator. */
function OfferButton({ sitting, sitter }: { sitting: Sitting; sitter: Sitter }): JSX.Element | null {
  const { values, forecast, dispatch } = useCalculator();
  const offer = forecast && sitter.seat.offer?.(sitter.character, values);
  const [{ change, words } = { words: '' }] = offer ? consequenceOf(sitting, sitter, offer) : [];
  if (!offer || !change) return null;
  return (
    <button type="button" class="stand-in" onClick={() => dispatch(changing(change, words))}>
      <span>{offer.label}</span>
    </button>
  );
}

/** What the fields do not say about those who are seated, and other ways to make their roll. */
export function SeatNotes({ sitting, sitters, onPick }: Props): JSX.Element | null {
  const last = sitters.findLast(({ pick }) => pick) ?? sitters.at(-1);
  if (!last) return null;
  const { labels = {}, usual } =
    (last === sitters.at(-1) || sitting.use.together ? last.pick?.variants?.() : undefined) ?? {};
  const variants = Object.entries(labels);
  // Several together may each have their own usual way.
  const agreed = !sitting.use.together || sitters.every(({ pick }) => !pick || pick.variants?.().usual === usual);
  return (
    <div class="seat-notes">
      {variants.length > 1 && (
        <div class="picks variants" role="group" aria-label="Roll it with">
          {variants.map(([key, [label, figure]]) => (
            <button
              key={key}
              type="button"
              aria-pressed={key === (last.seated.variant ?? (agreed && usual))}
              onClick={() => onPick(last.seated.pick, key)}
            >
              <span>{sitters.length > 1 && sitting.use.together ? label : `${label} ${figure}`}</span>
            </button>
          ))}
        </div>
      )}
      {notesOn(sitting, sitters).map((note) => (
        <p>{note}</p>
      ))}
      {sitters.map((sitter) => (
        <OfferButton sitting={sitting} sitter={sitter} />
      ))}
      {sitters.length === 1 && <StandInButton sitter={last} />}
    </div>
  );
}

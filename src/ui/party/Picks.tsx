import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { slug } from '../../calculator/inputs/spelling.ts';
import type { PartyRules } from '../../party/declaration.ts';
import { nameOf, problemsOf, type Item } from '../../party/items.ts';
import { grouped, offersFor, type Offer } from '../../party/offers.ts';
import type { Sitter, Sitting } from '../../party/sitters.ts';
import { href } from '../addresses.ts';
import { ScreenContext } from '../screen/screen-context.ts';

/** A longer list shows only its first few, and the rest are found by typing, or by opening it whole. */
const SHORT = 16;
const FEW = 4;

interface Search {
  readonly wanted?: string;
  readonly whole?: boolean;
}

/** What has been asked of each long list, by its heading. */
export type Searches = Readonly<Record<string, Search>>;

interface ListProps {
  readonly heading: string;
  readonly offers: readonly Offer[];
  readonly picked?: string;
  readonly search?: Search;
  readonly onSearch: (search: Search) => void;
  /** A mistyped value would show as its default. */
  readonly needsMending: (offer: Offer) => boolean;
  readonly onOffer: (offer: Offer) => void;
}

function List({ heading, offers, picked, search, onSearch, needsMending, onOffer }: ListProps): JSX.Element {
  const { wanted = '', whole } = search ?? {};
  const found = wanted ? offers.filter(({ label }) => slug(label).includes(slug(wanted))) : offers;
  const shown = whole || found.length <= SHORT ? found : found.slice(0, FEW);
  return (
    <div class="picks" role="group" aria-label={heading}>
      <small>{heading}</small>
      {offers.length > SHORT && (
        <input
          aria-label={`Find in ${heading}`}
          placeholder="Find"
          value={wanted}
          onInput={({ currentTarget }) => onSearch({ wanted: currentTarget.value, whole })}
        />
      )}
      {shown.map((offer) => (
        <button
          key={offer.key ?? offer.label}
          type="button"
          aria-pressed={!offer.opens && offer.key === picked}
          onClick={() => onOffer(offer)}
        >
          <bdi>{offer.label}</bdi>
          {offer.figure && <small>{` ${needsMending(offer) ? 'needs mending' : offer.figure}`}</small>}
        </button>
      ))}
      {found.length === 0 && <p>None has that in its name.</p>}
      {shown !== found && (
        <button type="button" class="quiet" onClick={() => onSearch({ wanted, whole: true })}>
          {`Show all ${found.length}`}
        </button>
      )}
    </div>
  );
}

interface Props {
  /** Not from `useCalculator`, which would draw a closed picker again at every move. */
  readonly game: string;
  readonly rules: PartyRules;
  readonly sitting: Sitting;
  readonly sitters: readonly Sitter[];
  readonly searches: Searches;
  readonly onSearch: (searches: Searches) => void;
  readonly onPick: (key: string | undefined) => void;
}

/** The second tap: a Skill, a spell, a job or, on the GM screen, another kind of roll. */
export function Picks({ game, rules, sitting, sitters, searches, onSearch, onPick }: Props): JSX.Element {
  const screen = useContext(ScreenContext);
  const { character, seat, seated } = sitters.at(-1) as Sitter;
  const offers = offersFor(rules, sitting, sitters, Boolean(screen));
  const onOffer = ({ key, opens }: Offer): void =>
    opens ? screen?.open(opens, { id: character.id, at: 0, pick: key }) : onPick(key);
  const isFaulty = (item: Item): boolean => Object.keys(problemsOf(sitting.kinds, item)).length > 0;
  const faulty = isFaulty(character);
  const needsMending = ({ item }: Offer): boolean => faulty || (item !== undefined && isFaulty(item));
  return (
    <>
      {grouped(offers, SHORT).map(([heading, listed]) => (
        <List
          key={heading}
          heading={heading}
          offers={listed}
          picked={seated.pick}
          search={searches[heading]}
          onSearch={(search) => onSearch({ ...searches, [heading]: search })}
          {...{ needsMending, onOffer }}
        />
      ))}
      {seat.picks && offers.length === 0 && (
        <p>
          <a href={href(`${game}/party/`)}>Give {nameOf(character)} some Skills</a>, or type a number below.
        </p>
      )}
    </>
  );
}

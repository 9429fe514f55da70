import type { PartyRules } from './declaration.ts';
import type { Item } from './items.ts';
import type { Sitter, Sitting } from './sitters.ts';

/** Something that a tap on a name offers next. */
export interface Offer {
  readonly key?: string;
  readonly label: string;
  readonly figure?: string;
  readonly group: string;
  /** The Skill, spell or job that its figure comes from. */
  readonly item?: Item;
  /** The calculator that it opens, where that is not this one. */
  readonly opens?: string;
}

/** The last sitter's picks. Where several roll together, those that any of them has, without one's own figure. */
function ownOffers({ use }: Sitting, sitters: readonly Sitter[]): Offer[] {
  if (!use.together || sitters.length === 1) return [...(sitters.at(-1)?.picks ?? [])];
  const all = sitters.flatMap(({ picks }) => picks);
  return [...new Map(all.map(({ key, label, group }) => [key, { key, label, group }])).values()];
}

/** On the GM screen, a character's other rolls are offered too, so that none is more than two taps from ready. */
export function offersFor(
  { uses }: PartyRules,
  sitting: Sitting,
  sitters: readonly Sitter[],
  onScreen: boolean,
): Offer[] {
  const [own, last] = [ownOffers(sitting, sitters), sitters.at(-1)];
  if (!onScreen || !last || sitting.use.gathers) return own;
  // Beside a contest, the same Skills are offered again for a roll alone.
  const contest = sitting.use.seats.length > 1 && own.length > 0;
  const owned = new Set(contest ? [] : own.map(({ key }) => key));
  const offers = Object.entries(uses).flatMap(([name, use]): Offer[] => {
    const opens = use === sitting.use ? undefined : name;
    if (typeof use.onScreen === 'string') return [{ label: use.onScreen, group: 'Other rolls', opens }];
    if (!opens) return contest ? [] : own;
    const picks = (use.onScreen && use.seats[0]?.picks?.(last.character, sitting.party)) || [];
    return picks.flatMap((pick) =>
      pick.local || owned.has(pick.key)
        ? []
        : { ...pick, opens, group: contest ? `${pick.group}, rolled alone` : pick.group },
    );
  });
  // The few other kinds of roll go above that second long list, where a phone still shows them.
  return contest ? [...own, ...offers.filter(({ key }) => !key), ...offers.filter(({ key }) => key)] : offers;
}

/** By heading, with the longest list last, so that a full spellbook buries nothing. */
export function grouped(offers: readonly Offer[], long: number): [heading: string, offers: Offer[]][] {
  const groups = [...new Set(offers.map(({ group }) => group))].map((heading): [string, Offer[]] => [
    heading,
    offers.filter(({ group }) => group === heading),
  ]);
  return groups.sort(([, first], [, second]) => Number(first.length > long) - Number(second.length > long));
}

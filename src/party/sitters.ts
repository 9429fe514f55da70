import type { Calculator } from '../calculator/calculator.ts';
import { draftOf, type Draft } from '../calculator/inputs/draft.ts';
import type { Values } from '../calculator/inputs/fields.ts';
import { shortened } from '../calculator/inputs/spelling.ts';
import type { Seated } from '../calculator/rolls/play.ts';
import { listed } from '../dice/format.ts';
import type { Filling, Pick, Seat, Use } from './declaration.ts';
import { inEnglishLine } from './direction.ts';
import { CHARACTER, itemsOf, nameOf, problemsOf, type Item, type Kinds, type Party } from './items.ts';

/** Leaves room for a number in a planner's row. */
const NUMBERED_LENGTH = 32;

/** A party at one calculator. */
export interface Sitting {
  readonly calculator: Calculator;
  readonly use: Use;
  readonly kinds: Kinds;
  readonly party: Party;
}

/** A seated character, as they stand now. */
export interface Sitter extends Filling {
  readonly seated: Seated;
  readonly seat: Seat;
  readonly character: Item;
  /** Numbered, if another character has it too. */
  readonly name: string;
  /** The fields that come from the character, and not from their pick. */
  readonly own: readonly string[];
  /** All that they could roll from this seat. */
  readonly picks: readonly Pick[];
  readonly pick?: Pick;
}

function faultIn(kinds: Kinds, item: Item | undefined): string | undefined {
  const [problem] = item ? Object.values(problemsOf(kinds, item)) : [];
  return item && problem && `${nameOf(item)} needs mending on the party’s page. ${problem}`;
}

function uniqueName(party: Party, character: Item): string {
  const namesakes = itemsOf(party, CHARACTER).filter((other) => nameOf(other) === nameOf(character));
  if (namesakes.length === 1) return nameOf(character);
  return `${shortened(nameOf(character), NUMBERED_LENGTH)} (${namesakes.indexOf(character) + 1})`;
}

function sitterOf({ use, kinds, party }: Sitting, seated: Seated): Sitter | undefined {
  const [character, seat] = [party.find(({ id }) => id === seated.id), use.seats[seated.at]];
  if (!character || !seat) return undefined;
  const picks = seat.picks?.(character, party) ?? [];
  const pick = picks.find(({ key }) => key === seated.pick);
  const fillings = [seat.fill?.(character), pick?.fill(seated.variant)];
  const lacking = use.together && seat.picks && !pick ? `${nameOf(character)} has no number for this.` : undefined;
  return {
    seated,
    seat,
    character,
    name: uniqueName(party, character),
    own: Object.keys(fillings[0]?.set ?? {}),
    picks,
    pick,
    set: { ...fillings[0]?.set, ...fillings[1]?.set },
    note: fillings.flatMap((filling) => filling?.note ?? []).join(' '),
    unable:
      faultIn(kinds, character) ?? faultIn(kinds, pick?.item) ?? fillings[0]?.unable ?? fillings[1]?.unable ?? lacking,
  };
}

/** A character who has left the party has left their seat. */
export function sittersOf(sitting: Sitting, seats: readonly Seated[]): Sitter[] {
  return seats.flatMap((seated) => sitterOf(sitting, seated) ?? []);
}

/** Whether several are seated, and wait for the one pick that they will all roll. */
export function awaitsPick({ use }: Sitting, sitters: readonly Sitter[]): boolean {
  return Boolean(use.together && use.seats[0]?.picks) && sitters.every(({ pick }) => !pick);
}

/** The entries that sitters give, or why there can be no roll. Of several together, those who cannot are left out. */
export function filledBy(sitting: Sitting, sitters: readonly Sitter[]): { filled: Draft; refusal?: string } {
  const { calculator, use } = sitting;
  if (sitters.length === 0 || awaitsPick(sitting, sitters)) return { filled: {} };
  const able = sitters.filter(({ unable }) => !unable);
  const each = able.map(({ name, set = {} }) => ({ name, set }));
  const refusal = use.together && able.length > 0 ? undefined : sitters.find(({ unable }) => unable)?.unable;
  const values = use.together && !refusal ? [use.together(each)] : each.map(({ set }) => set);
  return { filled: draftOf(calculator.fields, Object.assign({}, ...values) as Values), refusal };
}

/** Who is rolling, and with what: "Ada (first, Charms) and Bo (second)". */
export function describeSitters({ use, party }: Sitting, sitters: readonly Sitter[]): string {
  function described(who: string, { seat, pick }: Partial<Sitter> = {}): string {
    const roles = [seat?.label?.toLowerCase(), pick && inEnglishLine(pick.label)].filter(Boolean).join(', ');
    return roles ? `${who} (${roles})` : who;
  }
  if (!use.together) {
    const inOrder = [...sitters].sort((first, second) => first.seated.at - second.seated.at);
    return listed(
      inOrder.map((sitter) => described(inEnglishLine(sitter.name), sitter)),
      'and',
    );
  }
  const able = sitters.filter(({ unable }) => !unable);
  const all = able.length > 1 && able.length === itemsOf(party, CHARACTER).length;
  const names = able.map(({ name }) => inEnglishLine(name));
  return described(all ? 'Everyone' : listed(names, 'and'), able[0]);
}

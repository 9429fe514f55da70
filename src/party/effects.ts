import type { Member, Values } from '../calculator/inputs/fields.ts';
import type { RollRecord } from '../calculator/rolls/roll.ts';
import { itemsFrom, namedApart, overLimit } from './adding.ts';
import { describeEdit, edited, partyAfter, type Change } from './changes.ts';
import type { Effect, Happening } from './declaration.ts';
import { inEnglishLine } from './direction.ts';
import { entriesOf, kindOf, nameOf } from './items.ts';
import type { Sitter, Sitting } from './sitters.ts';

/** What an effect comes to for one character: a change, unless there was no room for it, and words that say so. */
export interface Consequence {
  readonly sitter: Sitter;
  readonly change?: Change;
  readonly words: string;
}

/** Where several rolled at once, the outcome in this character's place. */
function outcomeFor({ seated, name }: Sitter, { members }: Values, { why, outcome }: RollRecord): string | undefined {
  if (typeof why === 'string') return outcome;
  return why[members ? (members as Member[]).findIndex((member) => member.name === name) : seated.at]?.outcome;
}

/** `id` is a new one, for an item that the effect adds. */
export function consequenceOf(
  { kinds, party }: Sitting,
  sitter: Sitter,
  effect: Effect,
  id: string = '',
): Consequence[] {
  const { set, item = sitter.character, add } = effect;
  if (add) {
    return itemsFrom(kinds, [{ kind: add, values: set }], id, item.id).map((made) => {
      const change = { after: namedApart(kinds, party, made) };
      const full = overLimit(kinds, partyAfter(party, [change]), [change]);
      if (full) return { sitter, words: `Not saved to ${sitter.name}. ${full}` };
      return { sitter, change, words: `Saved to ${sitter.name} as “${nameOf(change.after)}”.` };
    });
  }
  const change = edited(item, entriesOf(kindOf(kinds, item), set));
  const words = describeEdit(kinds, item, change.after);
  const whose = item.owner ? `${sitter.name}’s ${nameOf(item)}` : sitter.name;
  return words ? [{ sitter, change, words: `Saved to ${inEnglishLine(whose)}: ${words}.` }] : [];
}

/** What the game says that a roll, or one of the calculator's buttons, does to each who could take part. */
export function consequencesOf(
  sitting: Sitting,
  sitters: readonly Sitter[],
  happening: Happening,
  standIn?: boolean,
): Consequence[] {
  const { before, roll } = happening;
  return sitters.flatMap((sitter) => {
    const { seat, character, pick, unable } = sitter;
    if (unable) return [];
    const outcome = roll && outcomeFor(sitter, before, roll);
    const effects = [seat.after?.(character, { ...happening, outcome }, pick), standIn && seat.standIn?.(character)];
    return effects.flatMap((effect) => (effect ? consequenceOf(sitting, sitter, effect, roll?.id) : []));
  });
}

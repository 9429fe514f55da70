import { checkInputs, forecastOf } from '~/calculator/calculator.ts';
import { openPlay, playRoll } from '~/calculator/rolls/play.ts';
import type { Dice } from '~/dice/die.ts';
import { showing } from '~/dice/showing.ts';
import { itemsFrom } from '~/party/adding.ts';
import { edited, partyAfter } from '~/party/changes.ts';
import { reduceSeated, type SeatedMove } from '~/party/consequences.ts';
import { useOf, type PartyRules, type Recipe } from '~/party/declaration.ts';
import { kindOf, nameOf, valuesOf } from '~/party/items.ts';
import { follow } from '~/party/following.ts';
import { seat, type SeatedPlay } from '~/party/seating.ts';
import { sittersOf } from '~/party/sitters.ts';
import { tapEveryone, tapName, tapPick, tapSeat } from '~/party/taps.ts';
import { calculators } from '../calculators.ts';

const modules = import.meta.glob<PartyRules>('../../src/games/*/party/index.ts', { eager: true, import: 'default' });
export const parties = Object.fromEntries(
  Object.entries(modules).map(([path, rules]) => [path.split('/').at(-3), rules]),
);

export const character = (name: string, values = {}, ...owns: Recipe[]): Recipe => ({
  kind: 'character',
  values: { name, ...values },
  owns,
});

/** A party, and calculators that are all open on it at once, as they would be in several tabs. */
export function tableOf(game: string, recipes: readonly Recipe[] = parties[game].sample(), rulings = {}) {
  const rules = parties[game];
  const table = {
    party: itemsFrom(rules.kinds, recipes, 'id') as readonly ReturnType<typeof itemsFrom>[number][],
    item: (name: string) => table.party.find((item) => nameOf(item) === name),
    sheet: (name: string) => valuesOf(kindOf(rules.kinds, table.item(name)), table.item(name)),
    edit(name: string, entries: Record<string, string>) {
      table.party = partyAfter(table.party, [edited(table.item(name), entries)]);
    },
    open,
  };

  function open(name: string) {
    const calculator = calculators[`${game}/${name}`];
    const sitting = () => ({ calculator, use: useOf(rules, name), kinds: rules.kinds, party: table.party });
    let stored: SeatedPlay = openPlay(calculator, '');
    const play = () => (stored = follow(sitting(), JSON.parse(JSON.stringify(stored))));
    const seats = () => play().seating?.seats ?? [];
    const place = (next) => ((stored = seat(sitting(), play(), next)), tool);
    const tool = {
      calculator,
      play,
      sitting,
      sitters: () => sittersOf(sitting(), seats()),
      checked: () => checkInputs(calculator, play().draft),
      values: () => tool.checked().values,
      forecast: () => forecastOf(calculator, tool.values()),
      tap: (who: string) => place(tapName(sitting(), seats(), table.item(who).id)),
      everyone: () => place(tapEveryone(sitting(), seats())),
      seat: (at: number) => place(tapSeat(sitting(), seats(), at)),
      pick(label: string, variant?: string) {
        const offered = tool.sitters().flatMap((each) => each.seat.picks(each.character, table.party));
        return place(tapPick(sitting(), seats(), offered.findLast((each) => each.label === label).key, variant));
      },
      move(move: SeatedMove) {
        const turn = reduceSeated(sitting(), play(), move, rulings);
        [stored, table.party] = [turn.play, partyAfter(table.party, turn.changes)];
        return tool;
      },
      set: (entries) => tool.move({ kind: 'edit', entries }),
      rollWith: (dice: Dice, standIn = false) =>
        tool.move({
          kind: 'roll',
          roll: playRoll(calculator, name, tool.values(), tool.forecast().report, dice),
          standIn,
        }),
      roll: (...totals: number[]) => tool.rollWith(showing(...totals)),
      undo: () => tool.move({ kind: 'undo' }),
    };
    return tool;
  }
  return table;
}

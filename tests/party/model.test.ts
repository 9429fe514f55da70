import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkInputs } from '~/calculator/calculator.ts';
import { randomDice } from '~/dice/random.ts';
import { nameOf, problemsOf, valuesOf } from '~/party/items.ts';
import { calculators } from '../calculators.ts';
import { parties, tableOf } from './table.ts';

const RUNS = Number(process.env.FUZZ_RUNS ?? 6);
const TURNS = fc.array(
  fc.tuple(fc.constantFrom('tap', 'pick', 'roll', 'roll', 'roll', 'everyone', 'restart', 'undo'), fc.nat(999)),
  { maxLength: 30, size: 'max' },
);

function seeded(seed: number) {
  let state = seed + 1;
  return () => ((state = (state * 48_271) % 2_147_483_647) % 997) / 997;
}

test.each(Object.keys(calculators))(
  '%s: any play changes only those seated, keeps every sheet good, and can all be undone',
  (id) => {
    const [game, name] = id.split('/');
    const { kinds } = parties[game];
    const sheets = (party) => party.map((item) => [item.id, valuesOf(kinds[item.kind], item)]);
    const play = (turns) => {
      const table = tableOf(game);
      const [start, tool] = [sheets(table.party), table.open(name)];
      const names = table.party.filter(({ kind }) => kind === 'character').map(nameOf);
      for (const [turn, number] of turns) {
        const [sitters, before] = [tool.sitters(), table.party];
        const picks = sitters.at(-1)?.seat.picks?.(sitters.at(-1).character, table.party) ?? [];
        const ready = !tool.play().refusal && !tool.forecast().standing?.over;
        if (turn === 'tap') tool.tap(names[number % names.length]);
        if (turn === 'everyone' && tool.sitting().use.together) tool.everyone();
        if (turn === 'pick' && picks.length > 0) tool.pick(picks[number % picks.length].label);
        if (turn === 'roll' && ready) tool.rollWith(randomDice(seeded(number)));
        if (turn === 'restart' && !tool.play().refusal && tool.forecast().standing?.begun)
          tool.move({ kind: 'restart' });
        if (turn === 'undo') tool.undo();

        const changed = table.party.filter((item) => !before.includes(item)).map((item) => item.owner ?? item.id);
        if (turn !== 'undo')
          expect(sitters.map(({ character }) => character.id)).toEqual(expect.arrayContaining(changed));
        expect(table.party.flatMap((item) => Object.values(problemsOf(kinds, item)))).toEqual([]);
        expect(tool.checked().problems).toEqual({});
      }
      while (tool.play().steps.length > 0) expect(tool.undo().play().warning).toBeFalsy();
      expect(sheets(table.party)).toEqual(start);
      expect(tool.values()).toEqual(checkInputs(tool.calculator, {}).values);
    };
    fc.assert(fc.property(TURNS, play), { seed: 13, numRuns: RUNS });
  },
);

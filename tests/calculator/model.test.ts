import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkInputs, inputsOf, linkFieldsOf, valuesIn } from '~/calculator/calculator.ts';
import { draftOf } from '~/calculator/inputs/draft.ts';
import { defaultsOf, pick } from '~/calculator/inputs/fields.ts';
import { writeLink } from '~/calculator/inputs/link.ts';
import { openPlay, reducePlay } from '~/calculator/rolls/play.ts';
import { makeRoll } from '~/calculator/rolls/roll.ts';
import { previewRoll } from '~/calculator/rolls/throws.ts';
import { deserialise, serialise } from '~/calculator/versioned.ts';
import { calculators } from '../calculators.ts';
import { SEED, valuesOf } from './arbitraries.ts';

/**
 * The model keeps plain values, the last roll, and for each thing that can be undone a copy of both as they were.
 * Undo brings back the last roll, and the values that the thing changed. Edits to those values are one more thing.
 */
test.each(Object.entries(calculators))(
  '%s: edits, rolls, undos and reloads go as a simple model says',
  (_, calculator) => {
    const fields = linkFieldsOf(calculator);
    const editable = Object.entries(inputsOf(calculator)).filter(([, { progress }]) => !progress);
    const command = fc.oneof(
      fc.oneof(...editable.map(([key, field]) => valuesOf({ [key]: field }))).map((edit) => ({ edit })),
      fc.record({ draws: fc.infiniteStream(fc.nat(9999)) }),
      fc.constantFrom('undo', 'reload', 'restart'),
    );

    const agrees = (commands) => {
      let play = openPlay(calculator, '');
      let model = { values: defaultsOf(fields), roll: undefined };
      const undos = [];
      const undoably = (changes, roll) => {
        undos.push({ ...model, keys: Object.keys(changes) });
        model = { values: { ...model.values, ...changes }, roll };
      };
      for (const [at, each] of commands.entries()) {
        const conflicted = Boolean(calculator.conflicts?.(model.values));
        const standing = calculator.standing?.(model.values);
        if (each === 'reload') play = deserialise(serialise(play));
        else if (each === 'undo') {
          play = reducePlay(calculator, play, { kind: 'undo' });
          const { values, roll, keys = [] } = undos.pop() ?? model;
          model = { values: { ...model.values, ...Object.fromEntries(keys.map((key) => [key, values[key]])) }, roll };
        } else if (each === 'restart') {
          if (!standing?.begun) continue;
          play = reducePlay(calculator, play, { kind: 'restart' });
          undoably(standing.restart, undefined);
        } else if (each.edit) {
          play = reducePlay(calculator, play, { kind: 'edit', entries: draftOf(fields, each.edit) });
          const [key] = Object.keys(each.edit);
          const changes = {
            ...(!calculator.conflicts?.(model.values)[key] && calculator.settle?.(model.values, key)),
            ...each.edit,
          };
          if (undos.at(-1)?.edit && undos.some(({ keys }) => keys.includes(key))) {
            const [joined, added] = [
              undos.at(-1),
              Object.keys(changes).filter((name) => !undos.at(-1).keys.includes(name)),
            ];
            joined.values = { ...joined.values, ...pick(model.values, ...added) };
            joined.keys.push(...added);
          } else if (undos.some(({ keys }) => keys.includes(key)))
            undos.push({ ...model, keys: Object.keys(changes), edit: true });
          model = { ...model, values: { ...model.values, ...changes } };
        } else if (!conflicted && !standing?.over) {
          const face = ({ low, high, count }) => low * count + (each.draws.next().value % ((high - low) * count + 1));
          const roll = { ...makeRoll(calculator, model.values, face), id: `${at}` };
          play = reducePlay(calculator, play, { kind: 'roll', roll });
          undoably(roll.changes ?? {}, structuredClone(roll));
        }
        expect({ values: checkInputs(calculator, play.draft).values, roll: play.roll }).toEqual(model);
        if (calculator.conflicts?.(model.values)) continue;
        expect(valuesIn(calculator, writeLink(fields, play.draft))).toEqual(model.values);
      }
    };
    fc.assert(fc.property(fc.array(command, { minLength: 10, maxLength: 30 }), agrees), { seed: SEED, numRuns: 25 });
  },
);

test('a member who is put back takes their place again, and the others keep their later edits', () => {
  const party = calculators['d100/party'];
  const moves = [
    { kind: 'remove', field: 'members', at: 0 },
    { kind: 'edit', entries: { members: [{ name: 'Bo', score: '35' }] } },
    { kind: 'undo' },
  ];
  const play = moves.reduce(
    (now, move) => reducePlay(party, now, move),
    openPlay(party, 'name=Ada&score=55&name=Bo&score=30'),
  );
  expect(play.draft.members).toEqual([
    { name: 'Ada', score: '55' },
    { name: 'Bo', score: '35' },
  ]);
});

test('typed dice stay with their members through a removal, a rename and Undo', () => {
  const party = calculators['d20/party'];
  let play = openPlay(party, 'score=1&score=5&score=9');
  const throws = () => previewRoll(party, checkInputs(party, play.draft).values, play.typed).throws;
  const after = (move) => ((play = reducePlay(party, play, move)), throws().map(({ total }) => total));
  for (const [at, { slot }] of throws().entries()) after({ kind: 'type', slot, entry: `${[3, 11, 18][at]}` });
  expect(after({ kind: 'remove', field: 'members', at: 1 })).toEqual([3, 18]);
  expect(after({ kind: 'remove', field: 'members', at: 0 })).toEqual([18]);
  expect(after({ kind: 'edit', entries: { members: [{ name: 'Cy', score: '9' }] } })).toEqual([18]);
  expect(after({ kind: 'undo' })).toEqual([3, 18]);
  expect(after({ kind: 'undo' })).toEqual([3, 11, 18]);
});

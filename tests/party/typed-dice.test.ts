import { expect, test } from 'vitest';
import { previewRoll } from '~/calculator/rolls/throws.ts';
import { character, tableOf } from './table.ts';

const table = () =>
  tableOf(
    'd20',
    ['Ada', 'Bo', 'Cy'].map((name) => character(name)),
  );
const throws = (planner) => previewRoll(planner.calculator, planner.values(), planner.play().typed).throws;
/** Each member's name, and what stands in their box. */
const boxes = (planner) =>
  planner.values().members.map(({ name }, at) => `${name} ${throws(planner)[at].total ?? '-'}`);

function typing(planner, ...entries) {
  entries.forEach((entry, at) => planner.move({ kind: 'type', slot: throws(planner)[at].slot, entry }));
  return planner;
}
const gathered = (party = table()) => typing(party.open('party').everyone().pick('Charms'), '11', '12', '13');

test('typed dice stay with their members as a tap takes one out, and puts them last', () => {
  const planner = gathered();
  expect(boxes(planner.tap('Ada'))).toEqual(['Bo 12', 'Cy 13']);
  expect(boxes(planner.tap('Ada'))).toEqual(['Bo 12', 'Cy 13', 'Ada -']);
  expect(boxes(planner.everyone())).toEqual(['Ada -', 'Bo 12', 'Cy 13']);
});

test('Undo brings a member back with their die, even one typed between two taps', () => {
  const planner = table().open('party').everyone().pick('Charms').set({ dc: '9' }).roll(10, 10, 10);
  typing(planner, '11', '12').tap('Ada');
  typing(planner, '12', '13').tap('Cy');
  expect(boxes(planner)).toEqual(['Bo 12']);
  expect(boxes(planner.undo())).toEqual(['Bo 12', 'Cy 13']);
  expect(boxes(planner.undo())).toEqual(['Ada 11', 'Bo 12', 'Cy 13']);
});

test('Undo takes back a slip alone, and not the taps from before the dice were typed', () => {
  expect(boxes(gathered().tap('Bo').undo())).toEqual(['Ada 11', 'Bo 12', 'Cy 13']);
  const two = typing(table().open('party').tap('Ada').pick('Charms').tap('Bo'), '11', '12');
  expect(boxes(two.tap('Cy').undo())).toEqual(['Ada 11', 'Bo 12']);
});

test('a die does not pass to whoever takes the only row next, or back again', () => {
  const planner = typing(table().open('party').tap('Ada').pick('Charms'), '20');
  expect(boxes(planner.tap('Ada').tap('Bo').pick('Charms'))).toEqual(['Bo -']);
  expect(boxes(typing(planner, '3').undo())).toEqual(['Ada 20']);
});

test('typed dice follow a party that another tab changes', () => {
  const party = table();
  const planner = gathered(party);
  party.edit('Cy', { name: 'Cyril' });
  expect(boxes(planner)).toEqual(['Ada 11', 'Bo 12', 'Cyril 13']);
  party.edit('Ada', { fatigue: 'unconscious' });
  expect(boxes(planner)).toEqual(['Bo 12', 'Cyril 13']);
});

test('another Skill leaves the dice where they are', () => {
  expect(boxes(gathered().pick('Warding'))).toEqual(['Ada 11', 'Bo 12', 'Cy 13']);
});

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { skillsNamedIn } from '~/games/d20/party/picks.ts';
import { MAGICAL_SKILLS } from '~/games/d20/rules/magical-skills.ts';
import { edited } from '~/party/changes.ts';
import { changing } from '~/party/consequences.ts';
import { character, tableOf } from './table.ts';

const table = (rulings = {}) =>
  tableOf(
    'd20',
    [
      character('Ada', { charms: 7, warding: 2, constitution: 2 }),
      character('Bo', { charms: 4, fatigue: 'exhausted' }),
      { kind: 'spell', values: { name: 'Tickle', skill: 'charm', dc: 18, critical: 2 } },
      { kind: 'spell', values: { name: 'Odd one', skill: 'Juggling' } },
    ],
    rulings,
  );

test('the sheet has the skills that the rules’ table lists', () => {
  const { rows } = parse(readFileSync('content/d20/tables.yaml', 'utf8')).magicalSkills;
  expect(Object.values(MAGICAL_SKILLS)).toEqual(rows.map(([name]) => name));
});

test.each([
  ['Charms', ['charms']],
  [' CHARM ', ['charms']],
  ['Counterjinx', ['counter-jinx']],
  ['hexes and curses, Warding', ['hexes-and-curses', 'warding']],
  ['Hexes & Curses', ['hexes-and-curses']],
  ['Flying', []],
])('a card’s “%s” names %j', (line, skills) => expect(skillsNamedIn(line)).toEqual(skills));

test('a miscast tires its caster alone, from the next cast, until Undo', () => {
  const party = table();
  const spell = party.open('spell').tap('Ada').pick('Charms').roll(3);
  expect(spell.play().roll.saved).toBe('Saved to Ada: Fatigue from None to Winded.');
  expect([party.sheet('Ada').fatigue, party.sheet('Bo').fatigue]).toEqual(['winded', 'exhausted']);
  expect(`${spell.forecast().figure}`).toBe('3/5');
  expect(`${spell.undo().forecast().figure}`).toBe('13/20');
  expect(party.sheet('Ada').fatigue).toBe('none');
});

test('one caster’s fatigue, wand and run of casts do not pass to the next', () => {
  const tracker = table().open('fatigue').tap('Bo').pick('Charms').set({ wand: 'borrowed' }).roll(19);
  expect(tracker.tap('Ada').values()).toMatchObject({ modifier: 7, fatigue: 'none', wand: 'own', made: 0 });
});

test('another skill carries on the same run of casts, and picking one again restores its number', () => {
  const tracker = table().open('fatigue').tap('Ada').pick('Charms').roll(3).pick('Warding');
  expect(tracker.values()).toMatchObject({ modifier: 2, fatigue: 'winded', made: 1 });
  expect(tracker.set({ modifier: '5' }).pick('Warding').values().modifier).toBe(2);
});

test('a critical failure tires only under that ruling, and a miscast with no wand always does', () => {
  const after = (rulings, wand, die) => {
    const party = table(rulings);
    party.open('spell').tap('Ada').pick('Charms').set({ wand }).roll(die);
    return party.sheet('Ada').fatigue;
  };
  expect(after({}, 'own', 1)).toBe('none');
  expect(after({ tiring: 'critical-too' }, 'own', 1)).toBe('winded');
  expect(after({}, 'none', 3)).toBe('winded');
  expect(after({}, 'none', 9)).toBe('none');
});

test('a caster who passes out cannot cast again, until Undo', () => {
  const spell = table().open('spell').tap('Bo').pick('Charms').roll(3);
  expect(spell.play().refusal).toMatch(/^Bo is unconscious/);
  expect(spell.set({ dc: '10' }).play().refusal).toMatch(/^Bo is unconscious/);
  expect([spell.undo().play().refusal, spell.values().fatigue]).toEqual([undefined, 'exhausted']);
});

test('a spell brings its DC and Critical Modifier, and takes them away again', () => {
  const spell = table().open('spell').tap('Ada').pick('Tickle');
  expect(spell.values()).toMatchObject({ modifier: 7, dc: 18, critical: 2 });
  expect(spell.pick('Warding').values()).toMatchObject({ modifier: 2, dc: 15, critical: 0 });
});

test('a card that names no magical skill waits for one', () => {
  const spell = table().open('spell').tap('Ada').pick('Odd one');
  expect(spell.play().refusal).toMatch(/names no magical skill/);
  expect(spell.pick('Odd one', 'warding').play().refusal).toBeUndefined();
  expect(spell.values().modifier).toBe(2);
});

test('in a duel fatigue counts against each, and only the one who miscasts tires', () => {
  const party = table();
  const duel = party.open('duel').tap('Bo').pick('Charms').tap('Ada').pick('Tickle');
  expect(duel.values()).toMatchObject({ first: 1, second: 7, 'first-dc': 15, 'second-dc': 18 });
  expect(duel.roll(19, 5).values()).toMatchObject({ first: 1, second: 6 });
  expect([party.sheet('Ada').fatigue, party.sheet('Bo').fatigue]).toEqual(['winded', 'exhausted']);
});

test('the planner tires the member who miscast, wherever they now stand in its list', () => {
  const party = table();
  const planner = party.open('party').everyone().pick('Charms');
  planner
    .set({
      members: [
        { name: 'A ghost', score: '0' },
        { name: 'Ada', score: '7' },
      ],
    })
    .roll(12, 3);
  expect([party.sheet('Ada').fatigue, party.sheet('Bo').fatigue]).toEqual(['winded', 'exhausted']);
  expect(planner.values().members).toEqual([
    { name: 'A ghost', score: 0 },
    { name: 'Ada', score: 6 },
  ]);
});

test('a rest is each caster’s own, and a full hour clears it though others roll between', () => {
  const party = table();
  const rest = party.open('recovery').tap('Bo').roll(10);
  expect(party.sheet('Bo')).toMatchObject({ fatigue: 'fatigued', rested: 10 });
  for (let check = 0; check < 4; check++) rest.tap('Ada').tap('Bo').roll(1);
  expect(rest.roll().play().roll.outcome).toBe('rested');
  expect(party.sheet('Bo')).toMatchObject({ fatigue: 'none', rested: 0 });
});

test('fields follow a change made elsewhere, and Undo leaves that change alone', () => {
  const party = table();
  const [first, second] = [party.open('spell'), party.open('fatigue')].map((tool) => tool.tap('Ada').pick('Charms'));
  first.roll(3);
  expect(second.roll(3).values().fatigue).toBe('fatigued');
  expect(first.undo().play().warning).toMatch(/^Ada changed again after that. Undo that first/);
  expect([party.sheet('Ada').fatigue, first.play().roll.outcome]).toEqual(['fatigued', 'miscast']);
  second.undo();
  expect([first.undo().play().roll, party.sheet('Ada').fatigue]).toEqual([undefined, 'none']);

  first.roll(3);
  second.roll(3);
  expect([first.undo().undo().play().roll, first.values().fatigue]).toEqual([undefined, 'fatigued']);
});

test('starting again begins a new series from how the caster stands', () => {
  const party = table();
  const tracker = party.open('fatigue').tap('Ada').pick('Charms').roll(3).move({ kind: 'restart' });
  expect(tracker.values()).toMatchObject({ fatigue: 'winded', made: 0, tired: 0 });
  const rest = party.open('recovery').tap('Bo').roll(10).move({ kind: 'restart' });
  expect(rest.values()).toMatchObject({ fatigue: 'fatigued', rested: 0 });
  expect([party.sheet('Ada').fatigue, party.sheet('Bo')]).toMatchObject(['winded', { fatigue: 'fatigued', rested: 0 }]);
});

test('the planner tells namesakes apart, lets a removed row go, and keeps a guest', () => {
  const party = tableOf('d20', [character('Sam', { charms: 9 }), character('Sam', { charms: 4, healing: 1 })]);
  const planner = party.open('party').everyone().pick('Charms').move({ kind: 'remove', field: 'members', at: 0 });
  planner.set({ members: [...planner.play().draft.members, { name: 'A ghost', score: '0' }] }).roll(3, 15);
  expect(party.party.map(({ entries }) => entries.fatigue)).toEqual([undefined, 'winded']);
  expect(planner.play().roll.who).toBe('Sam (2) (Charms)');
  expect(planner.pick('Healing').values().members).toEqual([
    { name: 'Sam (2)', score: 0 },
    { name: 'A ghost', score: 0 },
  ]);
});

test('a change of state beside a calculator fills its fields, and is one step to undo', () => {
  const party = table();
  const spell = party.open('spell').tap('Ada').pick('Charms');
  for (const fatigue of ['winded', 'exhausted'])
    spell.move(changing(edited(party.item('Ada'), { fatigue }), 'Changed.', 'fatigue'));
  expect(spell.values().fatigue).toBe('exhausted');
  expect([spell.undo().values().fatigue, party.sheet('Ada').fatigue, spell.sitters().length]).toEqual([
    'none',
    'none',
    1,
  ]);
});

test('editing a field by hand changes nobody', () => {
  const party = table();
  party.open('spell').tap('Ada').pick('Charms').set({ fatigue: 'exhausted' }).set({ modifier: '1' }).roll(20, 20);
  expect(party.sheet('Ada')).toMatchObject({ fatigue: 'none', charms: 7 });
});

import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { copyOf, itemsFrom } from '~/party/adding.ts';
import { applied, edited, partyAfter, undoing } from '~/party/changes.ts';
import { fromFragment, toFragment } from '~/party/fragment.ts';
import { describeImport, planImport } from '~/party/importing.ts';
import { nameOf } from '~/party/items.ts';
import { pack, tooLarge, unpack } from '~/party/parcel.ts';
import { character, parties } from './table.ts';

const { kinds, sample } = parties.d100;
const items = itemsFrom(kinds, sample(), 'id');
const [imogen, craft] = items;
const text = pack('d100', { items, rulings: 'degrees=one-plus', log: [{ id: '0-a', line: 'An old roll' }] });
const refusalOf = (given: string) => unpack('d100', kinds, given).refusal;
const altered = (change) => JSON.stringify({ ...JSON.parse(text), ...change });

test('a backup opens whole, however an editor has laid it out', () => {
  const laidOut = JSON.stringify(JSON.parse(text), undefined, 2).replaceAll('\n', '\r\n');
  expect(unpack('d100', kinds, laidOut).parcel).toEqual({
    items,
    rulings: 'degrees=one-plus',
    log: [{ id: '0-a', line: 'An old roll' }],
  });
});

test.each([
  ['', /empty/],
  ['name,rating\nAda,55', /not an Arithmancy backup/],
  ['[]', /not an Arithmancy backup/],
  ['null', /not an Arithmancy backup/],
  [text.slice(0, -40), /cut off/],
  [[...text].join('\0'), /UTF-8/],
  [altered({ version: 4 }), /newer release/],
  [altered({ game: 'd20' }), /another game, d20/],
  [altered({ items: [{ ...imogen, entries: { body: 12 } }] }), /items\.0\.entries\.body/],
  [altered({ items: [craft] }), /items\.0/],
  [altered({ items: [imogen, imogen] }), /items\.1/],
  [altered({ items: [{ ...imogen, kind: 'constructor' }] }), /items\.0/],
  [altered({ log: [{ id: 'a' }] }), /log\.0/],
])('a wrong file is refused, with the cause (%#)', (given, cause) => expect(refusalOf(given)).toMatch(cause));

test('a file is refused by its size alone, past 10 MB', () => {
  expect(tooLarge(10_000_000)).toBeUndefined();
  expect(tooLarge(10_000_001).refusal).toBe('It holds 11 MB, and a backup is at most 10 MB.');
});

test('no damage to a backup throws', () => {
  const damage = fc.tuple(fc.nat(text.length), fc.nat(20), fc.oneof(fc.string(), fc.json()));
  const opens = ([at, length, put]) => {
    const { parcel, refusal } = unpack('d100', kinds, text.slice(0, at) + put + text.slice(at + length));
    expect(refusal ?? describeImport(kinds, items, planImport(kinds, items, parcel.items, true).changes)).toBeDefined();
  };
  fc.assert(fc.property(damage, opens), { seed: 13, numRuns: Number(process.env.FUZZ_RUNS ?? 500) });
});

test('a link carries any name, and survives the sentence round it', async () => {
  const named = itemsFrom(kinds, [character('<b>李</b> 🧙 & "Zoë"')], 'id');
  const fragment = await toFragment('d100', named);
  const ended = ['', ').', '%E2%80%9D', '…', '。', '**', '_', '||', '%60'].map((ending) => fragment + ending);
  for (const sent of [...ended, fragment.replaceAll('/', '%2F').replaceAll('+', '%2B')]) {
    expect((await fromFragment('d100', kinds, sent)).parcel.items).toEqual(named);
  }
});

test('a link that is cut short, too long or swollen is refused', async () => {
  const fragment = await toFragment('d100', items);
  const refusal = async (sent: string) => (await fromFragment('d100', kinds, sent)).refusal;
  expect(await refusal(fragment.slice(0, -20))).toMatch(/cut off/);
  expect(await refusal(fragment.padEnd(64_001, 'A'))).toMatch(/limit is 64000/);
  expect(await refusal(`#party=${gzipSync(' '.repeat(11_000_000)).toString('base64')}`)).toMatch(/at most 10 MB/);
});

test('importing names what is added, replaced and removed, and leaves other characters alone', () => {
  const [newcomer] = itemsFrom(kinds, [character('Ada')], 'new');
  const incoming = [
    edited(imogen, { body: '14' }).after,
    edited(craft, { rating: '45' }).after,
    ...items.slice(2, 5),
    newcomer,
  ];
  const { changes, others } = planImport(kinds, items, incoming, false);
  expect(describeImport(kinds, items, changes)).toEqual([
    'Adds 1 character: Ada.',
    'Replaces Imogen: Body from 12 to 14.',
    'Replaces Imogen’s Craft: Rating from 42 to 45.',
    'Removes Imogen’s Mend a broom.',
  ]);
  expect(others.map(nameOf)).toEqual(['Tobias', 'Maeve', 'Rafi']);
  const after = partyAfter(items, changes);
  expect(partyAfter(after, undoing(changes, after).changes)).toEqual(expect.arrayContaining(items));
});

test('a thirteenth character is refused, unless room is made', () => {
  const nine = itemsFrom(kinds, Array(9).fill(character('Ada')), 'new');
  expect(planImport(kinds, items, nine.slice(1), false).refusal).toBeUndefined();
  expect(planImport(kinds, items, nine, false).refusal).toBe(
    'There is room for 12 characters, and this would make 13.',
  );
  expect(planImport(kinds, items, nine, true).refusal).toBeUndefined();
});

test('two tabs’ edits to one character are both kept', () => {
  const [first, second] = [edited(imogen, { body: '14' }), edited(imogen, { name: 'Immy' })];
  expect(applied(second, applied(first, imogen)).entries).toMatchObject({ body: '14', name: 'Immy' });
  expect(applied(second, undefined)).toBeUndefined();
});

test('undoing an addition spares a character who has been worked on since', () => {
  const copies = copyOf(kinds, items, imogen, 'new');
  const changes = copies.map((after) => ({ after }));
  const worked = partyAfter([...items, ...copies], [edited(copies[1], { rating: '60' })]);
  expect(copies.map(nameOf).slice(0, 2)).toEqual(['Imogen 2', 'Craft']);
  expect(undoing(changes, worked)).toEqual({ changes: [], left: ['Imogen 2'] });
});

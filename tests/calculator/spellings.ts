// The fuzzer's oracle works backwards: it picks what is meant, then spells it, and so shares no code with the parsers.
import fc from 'fast-check';
import { mapValues, type Field, type Fields, type IntegerField, type Value } from '~/calculator/inputs/fields.ts';
import { integerIn, valuesOf } from './arbitraries.ts';

export const BAD = Symbol('bad');
type Meant = Value | typeof BAD;
interface Spelled<M = Meant> {
  readonly meant: M;
  readonly text: string;
}

const pad = fc.constantFrom('', '', ' ', '\t', '\u00A0');
const spelled = <M>(meant: M, texts: fc.Arbitrary<string>): fc.Arbitrary<Spelled<M>> =>
  fc.tuple(pad, texts, pad).map((parts) => ({ meant, text: parts.join('') }));
const wrong = (...texts: string[]): fc.Arbitrary<Spelled<typeof BAD>> => spelled(BAD, fc.constantFrom(...texts));

/** Mostly good, so that links with many fields are often good throughout. */
function seldom<A, B>(good: fc.Arbitrary<A>, bad: fc.Arbitrary<B>): fc.Arbitrary<A | B> {
  return fc.oneof({ arbitrary: good, weight: 9 }, { arbitrary: bad, weight: 1 });
}

export function numeral(value: number): fc.Arbitrary<string> {
  const digits = `${Math.abs(value)}`;
  const wide = digits.replace(/\d/g, (digit) => '０１２３４５６７８９'.charAt(Number(digit)));
  const sign = value < 0 ? fc.constantFrom('-', '−', '–') : fc.constantFrom('', '+');
  const body = fc.constantFrom(digits, `0${digits}`, `${digits}.0`, wide, `${digits}\u200B`);
  return fc.tuple(sign, body).map((parts) => parts.join(''));
}

function word(clean: string): fc.Arbitrary<string> {
  return fc.constantFrom(clean, clean.toUpperCase(), clean.replaceAll('-', ' '), clean.replaceAll('-', '_'));
}

function integer(field: IntegerField): fc.Arbitrary<Spelled<number | typeof BAD>> {
  const { min, max, step } = field;
  const near = [`${min - 1}`, `${max + step}`, `${min + step / 2}`, `${max}x`, `${max} ${max}`, '0²', `--${max}`];
  return seldom(
    integerIn(field).chain((value) => spelled(value, numeral(value))),
    wrong(...near, 'NaN', 'Infinity', '1e1', '0x1', '9'.repeat(400)),
  );
}

/** One field's `key=value` pairs, before escaping. */
function written(key: string, field: Field): fc.Arbitrary<{ meant: Meant; pairs: string[][] }> {
  if (field.kind === 'roster') {
    const member = fc.tuple(fc.constantFrom('', 'Ada', '=1+1', 'a&score=1'), integer(field.score));
    return fc.array(member, { minLength: 1, maxLength: field.limit + 1, size: 'max' }).map((members) => ({
      meant:
        members.length > field.limit || members.some(([, { meant }]) => meant === BAD)
          ? BAD
          : members.map(([name, { meant }]) => ({ name, score: meant as number })),
      pairs: members.flatMap(([name, { text }]) => [
        ['name', name],
        ['score', text],
      ]),
    }));
  }
  const good = valuesOf({ field }).chain(({ field: value = '' }) => {
    if (field.kind === 'choice') return spelled(value, word(`${value}`));
    if (field.kind === 'toggle')
      return spelled(value, fc.constantFrom(`${Number(value)}`, `${value}`, value ? 'Yes' : 'off'));
    // Padding before the first of several lines would be its indent, which is kept.
    if (`${value}`.includes('\n')) return fc.constant({ meant: value, text: `${value}` });
    return spelled(value, fc.constant(Array.isArray(value) ? value.join(', ') : `${value}`));
  });
  const bad = field.kind === 'text' ? wrong('x'.repeat(field.limit + 1), 'a\uFFFD') : wrong('elder', '__proto__', '13');
  const value: fc.Arbitrary<Spelled> = field.kind === 'integer' ? integer(field) : seldom(good, bad);
  // The last of a repeated key wins, and an empty one means the default.
  const repeats = fc.array(fc.tuple(word(key), seldom(value, spelled(field.default, pad))), { maxLength: 2 });
  return repeats.map((all) => ({
    meant: all.at(-1)?.[1].meant ?? field.default,
    pairs: all.map(([name, { text }]) => [name, text]),
  }));
}

export function meantLink(fields: Fields): fc.Arbitrary<{ query: string; meant: Record<string, Meant> }> {
  const stray = fc.constantFrom('', 'fbclid=%', '__proto__=1', '__proto__[dc]=1', 'constructor', '%E0%A4=1', '=');
  const all = fc.record(mapValues(fields, (field, key) => written(key, field)));
  return fc.tuple(all, stray, fc.constantFrom('&', '&&', '&amp;')).map(([parts, extra, gap]) => {
    const pairs = Object.values(parts).flatMap((part) =>
      part.pairs.map((pair) => pair.map(encodeURIComponent).join('=')),
    );
    return { query: [extra, ...pairs].join(gap), meant: mapValues(parts, ({ meant }) => meant) };
  });
}

const SCRAPS = [
  ...'0179+-−.,;% &=#\0\n\uD800',
  '%2',
  '%FF',
  '%E2%88',
  '__proto__',
  'NaN',
  '1e9',
  '<b>',
  '9'.repeat(400),
];
export const debris = fc.oneof(
  fc.string({ unit: fc.constantFrom(...SCRAPS), maxLength: 4 }),
  fc.string({ unit: 'binary', maxLength: 4 }),
);

/** A link with debris spliced in, now and then repeated to just under the limit or to 100 kB. */
export function scrambledLink(fields: Fields): fc.Arbitrary<string> {
  const splices = fc.array(fc.tuple(fc.nat(), fc.nat(3), debris), { maxLength: 4 });
  const length = seldom(fc.constant(0), fc.constantFrom(0, 0, 0, 31_000, 100_000));
  return fc.tuple(meantLink(fields), splices, length, debris).map(([{ query }, edits, padded, filler]) =>
    edits
      .reduce((text, [place, cut, scrap]) => {
        const at = place % (text.length + 1);
        return text.slice(0, at) + scrap + text.slice(at + cut);
      }, query)
      .padEnd(padded, filler),
  );
}

import { sayValue } from '../calculator/inputs/entry.ts';
import type { SheetBlock } from '../calculator/report/report.ts';
import {
  describeItem,
  kindOf,
  nameOf,
  ownedBy,
  problemsOf,
  valuesOf,
  type Item,
  type Kinds,
  type Party,
} from './items.ts';

type Line = SheetBlock['lines'][number];

/** An item as a sheet: each field that says something, then all that it owns. A bad entry prints as it was typed. */
export function sheetFor(kinds: Kinds, party: Party, item: Item): SheetBlock {
  const kind = kindOf(kinds, item);
  const [values, problems] = [valuesOf(kind, item), problemsOf(kinds, item)];
  const fields = Object.entries(kind.fields).filter(([key, field]) => key !== 'name' && !field.progress);
  const said = fields.flatMap(([key, field]) => {
    const text = problems[key] ? item.entries[key] : values[key] !== false && sayValue(field, values[key] ?? '');
    return text ? { label: field.label, text, long: 'paragraphs' in field } : [];
  });
  return {
    kind: 'sheet',
    title: nameOf(item),
    lines: [
      ...said.filter(({ long }) => !long).map(({ label, text }): Line => [label, text]),
      ...ownedBy(party, item).map((owned): Line => [nameOf(owned), describeItem(kinds, party, owned)]),
    ],
    text: [
      ...said.filter(({ long }) => long).map(({ text }) => text),
      ...(item.sample ? ['A sample of ours, and not from the game.'] : []),
    ].join('\n'),
  };
}

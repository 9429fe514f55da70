import { z } from 'astro/zod';
import type { Scope } from '../../build/braces.ts';
import { oneOf, type Source } from '../../build/mistake.ts';
import type { Table, TextCell } from '../../calculator/report/table.ts';
import { fieldsIn } from './fields.ts';
import { words } from './schemas.ts';

/** A column with numbers in it lines up as one. */
function withNumber(cell: TextCell): TextCell {
  return /^[+−-]?\d+$/.test(cell.text) ? { ...cell, number: Number(cell.text.replace('−', '-')) } : cell;
}

/** The tables of a game's tables.yaml, by name. `rules` are the ids that a cell may link to. */
export function wordTablesIn(source: Source, constants: Scope, rules: readonly string[]): Record<string, Table> {
  const rule = words.refine((id) => rules.includes(id), `No such rule. ${oneOf(rules).slice(0, -1)}`);
  const cell = z
    .preprocess(
      (typed) => (typeof typed === 'string' ? { text: typed } : typed),
      z.strictObject({ text: z.string(), note: words.optional(), rule: rule.optional() }),
    )
    .transform(withNumber);
  const table = z
    .strictObject({ caption: words, head: z.array(words).min(1), rows: z.array(z.array(cell)).min(1) })
    .superRefine(({ head, rows }, context) => {
      const ragged = rows.findIndex((row) => row.length !== head.length);
      const message = `Give it ${head.length} cells, and put any that holds a comma in 'single quotes'`;
      if (ragged >= 0) context.addIssue({ code: 'custom', path: ['rows', ragged], message });
    });
  return fieldsIn(z.record(table), source, constants);
}

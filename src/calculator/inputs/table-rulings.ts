import { checkDraft, isDefault, type Draft } from './draft.ts';
import type { Rulings } from './fields.ts';
import { readLink, writeLink } from './link.ts';

export interface TableRulings {
  /** Only the good readings that differ from the defaults. */
  readonly draft: Draft;
  readonly problems: readonly string[];
}

/** A table's rulings are stored as the query of the link that shares them. */
export function readTableRulings(rulings: Rulings, stored: string): TableRulings {
  const { draft, refusal } = readLink(rulings, stored);
  const { problems } = checkDraft(rulings, draft);
  const chosen = Object.entries(rulings).filter(([key, ruling]) => !problems[key] && !isDefault(ruling, draft[key]));
  return {
    draft: Object.fromEntries(chosen.map(([key]) => [key, draft[key] ?? ''])),
    problems: refusal ? [refusal] : Object.values(problems),
  };
}

/** Nothing is stored for a table that follows every default. */
export function writeTableRulings(rulings: Rulings, chosen: Draft): string {
  const standard = Object.entries(rulings).every(([key, ruling]) => isDefault(ruling, chosen[key]));
  return standard ? '' : writeLink(rulings, chosen);
}

/** Each reading that a draft holds, as a sentence. */
export function describeRulings(rulings: Rulings, draft: Draft): string {
  return Object.entries(rulings)
    .flatMap(([key, { label, options }]) => {
      const reading = options[`${draft[key]}`];
      return reading ? `${label}: ${reading.replace(/./, (first) => first.toLowerCase())}.` : [];
    })
    .join(' ');
}

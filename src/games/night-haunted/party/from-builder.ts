import { checkDraft, draftOf } from '../../../calculator/inputs/draft.ts';
import { mapValues, type Values } from '../../../calculator/inputs/fields.ts';
import { readLink, writeLink } from '../../../calculator/inputs/link.ts';
import type { Filling } from '../../../party/declaration.ts';
import { BUILDER_FIELDS, type BuilderValues } from '../builder/fields.ts';
import { sheetOf } from '../builder/sheet.ts';
import { SKILL_LEVELS } from '../rules/skill-levels.ts';
import type { Wizard } from './character.ts';

export function fromBuilder(values: Values): Partial<Wizard> {
  const built = values as BuilderValues;
  const { name, scores, skills, rank, clan, items, sickles } = sheetOf(built);
  return {
    name,
    ...scores,
    'strength-now': scores.strength,
    rank,
    ...mapValues(skills, (level) => SKILL_LEVELS[level]),
    house: built.house,
    clan: clan.name,
    action: clan.action,
    flaw: clan.flaw,
    items,
    sickles,
    build: writeLink(BUILDER_FIELDS, draftOf(BUILDER_FIELDS, built)),
  };
}

export function builderValuesIn(query: string): Values {
  return checkDraft(BUILDER_FIELDS, readLink(BUILDER_FIELDS, query).draft).values;
}

/** The builder knows only how a character began. */
export function toBuilder({ build }: Wizard, name: string): Filling {
  if (!build) return { note: `${name} was not made with the builder, so this is not their sheet.` };
  return {
    set: builderValuesIn(build),
    note: `This is ${name} as first built. The party’s page has their sheet as it is now.`,
  };
}

import { isElsewhere, type Scope } from '../../search/rank.ts';
import type { GameName, List } from '../../search/records.ts';
import type { Section } from './combobox.ts';
import { textHits } from './text-hits.ts';

/** The asked game's links, and then the other games'. */
export function sectionsOf(links: readonly HTMLAnchorElement[], asked?: string): [own: Section, others: Section] {
  return [
    { links: links.filter(({ dataset }) => !isElsewhere(dataset, asked)) },
    { heading: 'Other games', links: links.filter(({ dataset }) => isElsewhere(dataset, asked)) },
  ];
}

/** The same from the full text. The asked game is searched alone first, so that others cannot crowd it out. */
export async function textSections(
  list: List,
  query: string,
  asked: GameName | undefined,
  { only }: Scope,
): Promise<Section[]> {
  const own = await textHits(list, query, asked?.id);
  const [, others] = sectionsOf(asked && !only ? await textHits(list, query) : [], asked?.id);
  return [
    { heading: asked ? `Mentioned in ${asked.name}` : 'Mentioned in the text', links: own },
    { ...others, heading: 'Mentioned in other games' },
  ];
}

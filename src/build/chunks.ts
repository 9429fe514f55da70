import type { Rollup } from 'vite';

const PAGE = '/src/site/layout/Page.astro';
const ISLANDS = '/src/site/islands/wake.tsx';
const SEARCH = '/src/site/search/panel.ts';
const MATCHING = '/src/search/rank.ts';
const GAME_PART = /\/src\/games\/([^/]+)\/parts\//;

/** A module, and all that import it, directly or not. */
function dependents(id: string, { getModuleInfo }: Rollup.ManualChunkMeta): string[] {
  const found = new Set([id]);
  for (const each of found) for (const importer of getModuleInfo(each)?.importers ?? []) found.add(importer);
  return [...found];
}

/**
 * A module travels with the first of these that imports it: every page's script, search's matching, the islands, or a
 * game's shared parts.
 * Left to itself, Rollup gives a calculator a dozen chunks, which compress badly and outnumber HTTP/1.1's connections.
 */
export function chunkOf(id: string, graph: Rollup.ManualChunkMeta): string | undefined {
  const above = dependents(id, graph);
  const under = (root: string): boolean => above.some((each) => each.includes(root));
  // Search must not wait for the islands for the sake of the little that they share.
  if (under(PAGE) || (under(SEARCH) && under(ISLANDS))) return 'page';
  // In two parts, search's code arrives ahead of its list, and is running by the time that comes.
  if (under(MATCHING)) return 'matching';
  const games = new Set(above.flatMap((each) => GAME_PART.exec(each)?.[1] ?? []));
  if (games.size > 1 || under(ISLANDS)) return 'islands';
  return [...games][0];
}

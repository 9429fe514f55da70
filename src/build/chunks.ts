import { readdirSync } from 'node:fs';
import type { Rollup } from 'vite';

const ANY_DICE = '/src/any-dice/view/View.tsx';
export const GAME_WIDE = '/src/site/islands/game-wide.tsx';
export const PARTY_PAGE = '/src/site/islands/party.tsx';
const PARTY_ROW = '/src/ui/party/on-calculator.tsx';
const PARTY_RULES = '/party/index.ts';
const PAGE = '/src/site/layout/Page.astro';
const ISLANDS = '/src/site/islands/wake.tsx';
const SEARCH = '/src/site/search/panel.ts';
const MATCHING = '/src/search/rank.ts';
const COPYING = '/src/site/downloads/rule-markdown.ts';
const GAME_PART = /\/src\/games\/([^/]+)\/parts\//;
const CALCULATOR = /\/src\/games\/[^/]+\/calculators\/(.+)\.ts$/;
const DECLARATION = /\/(calculators\/.+|party\/index)\.ts$/;
const GAME = /\/src\/games\/([^/]+)\//;

/** What a page names for its islands. Each is an entry, so it keeps its exports and no shared script carries its address. */
export function islandSources(): string[] {
  const files = readdirSync('src/games', { recursive: true, encoding: 'utf8' });
  const declarations = files
    .map((file) => `/src/games/${file.replaceAll('\\', '/')}`)
    .filter((file) => DECLARATION.test(file));
  return [ANY_DICE, GAME_WIDE, PARTY_PAGE, ...declarations];
}

/** A module, and all that import it, directly or not. */
function dependents(id: string, { getModuleInfo }: Rollup.ManualChunkMeta): string[] {
  const found = new Set([id]);
  for (const each of found) for (const importer of getModuleInfo(each)?.importers ?? []) found.add(importer);
  return [...found];
}

function named(ids: readonly string[], pattern: RegExp): string[] {
  return [...new Set(ids.flatMap((each) => pattern.exec(each)?.[1] ?? []))].sort();
}

/**
 * A module travels with the first of these that imports it: every page's script, search's matching, the islands, a
 * game's shared parts, or its calculators.
 * Left to itself, Rollup gives a calculator a dozen chunks, which compress badly and outnumber HTTP/1.1's connections.
 */
export function chunkOf(id: string, graph: Rollup.ManualChunkMeta): string | undefined {
  const above = dependents(id, graph);
  const under = (root: string): boolean => above.some((each) => each.includes(root));
  // Search must not wait for the islands for the sake of the little that they share.
  if (under(PAGE) || (under(SEARCH) && under(ISLANDS))) return 'page';
  // In two parts, search's code arrives ahead of its list, and is running by the time that comes.
  if (under(MATCHING)) return 'matching';
  // As one file, it is one name for every page's script to carry.
  if (under(COPYING)) return 'copying';
  const games = named(above, GAME_PART);
  if (games.length > 1 || under(ISLANDS)) return 'islands';
  if (games.length > 0) return games[0];
  // What a party borrows from a calculator stays with it, so that a reader who has none pays nothing.
  const calculators = named(above, CALCULATOR);
  if (calculators.length > 0) return [GAME.exec(id)?.[1] ?? 'shared', ...calculators].join('-');
  // Every calculator carries the names of the party's files, so those that it shares with other pages are two.
  if (under(PARTY_ROW) && under(GAME_WIDE)) return 'keeping';
  if (under(PARTY_ROW) && (under(PARTY_PAGE) || under(PARTY_RULES))) return 'items';
  return under(ANY_DICE) ? 'any-dice' : undefined;
}

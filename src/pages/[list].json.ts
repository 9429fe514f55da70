import type { APIContext } from 'astro';
import { abridged, type List } from '../search/records.ts';
import { allGames } from '../site/content/games.ts';
import { listOf } from '../site/search/list.ts';

export async function getStaticPaths(): Promise<{ params: { list: string }; props: List }[]> {
  const whole = listOf(await allGames());
  const first = abridged(whole);
  const files = { search: first, ...(first.abridged && { 'search-whole': whole }) };
  return Object.entries(files).map(([list, props]) => ({ params: { list }, props }));
}

export const GET = ({ props }: APIContext<List>): Response => Response.json(props);

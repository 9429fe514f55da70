import { recall, remember } from './store.ts';

/** A game's table rulings, as the query of the link that shares them. */
export function recallRulings(game: string): string {
  return recall(`rulings:${game}`);
}

export function rememberRulings(game: string, query: string): boolean {
  return remember(`rulings:${game}`, query);
}

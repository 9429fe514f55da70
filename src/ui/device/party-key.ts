/** Apart from the rest of the party's code, since every calculator looks for these keys. */
export function partyKey(game: string, id: string = ''): string {
  return `party:${game}:${id}`;
}

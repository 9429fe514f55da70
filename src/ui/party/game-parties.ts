import type { PartyRules } from '../../party/declaration.ts';

const declared = import.meta.glob<PartyRules>('/src/games/*/party/index.ts', { import: 'default' });

export function partyFile(game: string): string {
  return `/src/games/${game}/party/index.ts`;
}

export function hasParty(game: string): boolean {
  return partyFile(game) in declared;
}

export async function loadPartyRules(game: string): Promise<PartyRules> {
  const load = declared[partyFile(game)];
  if (!load) throw new RangeError(`The game “${game}” declares no party.`);
  return load();
}

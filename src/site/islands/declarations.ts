import type { Calculator } from '../../calculator/calculator.ts';

const declarations = import.meta.glob<Calculator>('/src/games/*/calculators/*.ts', { import: 'default' });

export function declarationPath(game: string, name: string): string {
  return `/src/games/${game}/calculators/${name}.ts`;
}

/** Fetches one calculator's code, and no other's. */
export async function loadCalculator(game: string, name: string): Promise<Calculator> {
  return (await declarations[declarationPath(game, name)]?.()) as Calculator;
}

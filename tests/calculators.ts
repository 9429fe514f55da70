import type { Calculator } from '../src/calculator/calculator.ts';

const modules = import.meta.glob<Calculator>('../src/games/*/calculators/*.ts', { eager: true, import: 'default' });

/** Every calculator, by "<game>/<name>". */
export const calculators = Object.fromEntries(
  Object.entries(modules).map(([path, calculator]) => [
    path.replace(/.*games\/(.*)\/calculators(.*)\.ts/, '$1$2'),
    calculator,
  ]),
);

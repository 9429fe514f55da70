import type { Look } from '../../calculator/odds/outcomes.ts';
import type { FacesBlock } from '../../calculator/report/report.ts';
import { CRITICAL_SUCCESS } from './rules/check.ts';
import { FACES, REROLL } from './parts/check.ts';

/** Both sides' first dice. Where either is a natural 20, the re-roll decides. */
export function bothDice(lookOf: (first: number, second: number) => Look): FacesBlock {
  const faces = FACES.flatMap((first) =>
    FACES.map((second) => ({
      label: `${first} v ${second}`,
      look: Math.max(first, second) === CRITICAL_SUCCESS ? REROLL : lookOf(first, second),
    })),
  );
  return { kind: 'faces', title: 'The first’s die down, the second’s across', columns: FACES.length, faces };
}

import type { Recipe } from '../../../party/declaration.ts';
import { MAGICAL_SKILLS } from '../rules/magical-skills.ts';

function student(name: string, constitution: number, modifiers: number[]): Recipe {
  const skills = Object.keys(MAGICAL_SKILLS).map((skill, at) => [skill, modifiers[at]] as const);
  return { kind: 'character', values: { name, constitution, ...Object.fromEntries(skills) } };
}

/** The spellbook stays empty: our copy has no spells, and we invent none. */
export function sample(): Recipe[] {
  return [
    student('Odile', 0, [4, 9, 3, 2, 5, 1, 3, 4, 6, 7, 2, 0]),
    student('Bram', 2, [8, 4, 2, 0, 1, 7, 2, 3, 4, 2, 6, 1]),
    student('Suki', 1, [3, 5, 2, 4, 3, 0, 8, 9, 2, 3, 4, 1]),
    student('Fenn', -1, [2, 6, 7, 8, 6, 2, 1, 2, 5, 4, 1, 3]),
  ];
}

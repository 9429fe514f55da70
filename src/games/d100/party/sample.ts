import type { Recipe } from '../../../party/declaration.ts';
import { ATTRIBUTES } from '../rules/attributes.ts';

/** Our copy lists no Skills but Craft, so the other names are ours. */
const SKILLS = ['Craft', 'Search', 'Sneak', 'Persuade'];

function student(name: string, attributes: number[], ratings: number[], ...jobs: Recipe[]): Recipe {
  return {
    kind: 'character',
    values: { name, ...Object.fromEntries(ATTRIBUTES.map((attribute, at) => [attribute, attributes[at]])) },
    owns: [...SKILLS.map((skill, at) => ({ kind: 'skill', values: { name: skill, rating: ratings[at] } })), ...jobs],
  };
}

export function sample(): Recipe[] {
  const broom = { kind: 'job', values: { name: 'Mend a broom', score: 42, need: 5, rolls: 5 } };
  return [
    student('Imogen', [12, 20, 10, 20, 15, 13], [42, 48, 35, 28], broom),
    student('Tobias', [20, 12, 22, 10, 14, 12], [30, 25, 20, 33]),
    student('Maeve', [10, 25, 10, 15, 12, 18], [28, 40, 55, 38]),
    student('Rafi', [13, 12, 10, 17, 16, 22], [24, 36, 27, 52]),
  ];
}

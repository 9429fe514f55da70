// What every game's library offers beside its tools.
export { percent } from '../../dice/format.ts';
export { Fraction } from '../../dice/fraction.ts';
export type { Random } from '../../dice/random.ts';
export type { Field } from '../inputs/fields.ts';
export type { Thrown } from '../rolls/roll.ts';
export type { Roll } from './rolling.ts';
export type { Run, Series, SeriesTool } from './series.ts';
export type { Inputs, Tool } from './tool.ts';

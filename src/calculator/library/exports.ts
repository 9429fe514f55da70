// What every game's library offers beside its tools.
export { percent } from '../../dice/format.ts';
export { Fraction } from '../../dice/fraction.ts';
export type { Random } from '../../dice/random.ts';
export type { Run } from '../calculator.ts';
export type { Field } from '../inputs/fields.ts';
export type { Inputs, Series, SeriesTool, Tool } from './tool.ts';
export type { Roll, Thrown } from '../rolls/roll.ts';

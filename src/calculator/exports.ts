// What every game's library offers beside its tools.
export { percent } from '../dice/format.ts';
export { Fraction } from '../dice/fraction.ts';
export type { Random } from '../dice/random.ts';
export type { Run } from './calculator.ts';
export type { Field } from './fields.ts';
export type { Inputs, Series, SeriesTool, Tool } from './library.ts';
export type { Roll, Thrown } from './play.ts';
